import { z } from 'zod';
import { timeSchema } from './basics.js';
import { DOCUMENT_KINDS, MAX_CONTACT_LENGTH, MAX_DOCUMENT_LENGTH, MAX_SITE_NAME_LENGTH } from './constants.js';
import { retentionPeriodsSchema } from './retention.js';
import { typedText } from './text.js';

export const documentKindSchema = z.enum(DOCUMENT_KINDS);
export type DocumentKind = z.infer<typeof documentKindSchema>;

const versionSchema = z.int().min(1).max(1_000_000);
const VERSION = { kind: documentKindSchema, version: versionSchema };

export const documentVersionSchema = z.object(VERSION);
export type DocumentVersion = z.infer<typeof documentVersionSchema>;

export const siteSchema = z.object({
  publicUrl: z.string().nullable().describe('The address for links and QR codes; null means the one in use.'),
  signUp: z.boolean().describe('Whether visitors may make their own accounts.'),
  guests: z.boolean().describe('Whether visitors may play without an account.'),
  oidc: z
    .object({ name: z.string(), signUp: z.boolean().describe('Whether it makes accounts for newcomers.') })
    .nullable()
    .describe('The outside sign-in, if there is one.'),
  name: z.string(),
  contact: z.string().nullable().describe('How to reach whoever runs the site.'),
  logoUrl: z.string().nullable().describe('A path on this server.'),
  documents: z.array(documentVersionSchema).describe('Those in force.'),
  retention: retentionPeriodsSchema,
});
export type Site = z.infer<typeof siteSchema>;

export const changeSiteRequestSchema = z
  .strictObject({
    name: typedText(MAX_SITE_NAME_LENGTH).nullable().describe('Null puts back "Bluffhouse".'),
    contact: typedText(MAX_CONTACT_LENGTH).nullable().describe('The pages link an email address or a web address.'),
  })
  .partial();
export type ChangeSiteRequest = z.infer<typeof changeSiteRequestSchema>;

export const siteDocumentSchema = z
  .object({ ...VERSION, markdown: z.string(), publishedAt: timeSchema })
  .meta({ id: 'SiteDocument' });
export type SiteDocument = z.infer<typeof siteDocumentSchema>;

export const documentQuerySchema = z.strictObject({
  version: z.coerce.number().pipe(versionSchema).optional().describe('Without one, the version in force.'),
});
export type DocumentQuery = z.infer<typeof documentQuerySchema>;

export const publishDocumentRequestSchema = z.strictObject({
  markdown: typedText(MAX_DOCUMENT_LENGTH, 'many-lines'),
  minor: z.boolean().optional().describe('Whoever accepted the version before is not asked again.'),
  replaces: versionSchema
    .nullish()
    .describe('If given, it is refused unless this version, or with null none, is in force.'),
});
export type PublishDocumentRequest = z.infer<typeof publishDocumentRequestSchema>;

export const acceptRequestSchema = z.strictObject({
  documents: z.array(z.strictObject(VERSION)).min(1).max(DOCUMENT_KINDS.length),
});
export type AcceptRequest = z.infer<typeof acceptRequestSchema>;

export const acceptancesSchema = z
  .object({
    pending: z.array(documentVersionSchema).describe('What the pages ask for. The API works all the same.'),
    accepted: z.array(z.object({ ...VERSION, acceptedAt: timeSchema })).describe('Newest first.'),
  })
  .meta({ id: 'Acceptances' });
export type Acceptances = z.infer<typeof acceptancesSchema>;
