import type { DocumentKind } from '@bluffhouse/contracts';

export const DOCUMENT_TITLES: Readonly<Record<DocumentKind, string>> = {
  terms: 'Terms',
  privacy: 'Privacy',
  'house-rules': 'House rules',
};

export const documentPath = (kind: DocumentKind): string => `/${kind}/`;
