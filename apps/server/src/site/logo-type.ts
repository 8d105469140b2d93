import { malformed, MAX_LOGO_BYTES } from '@bluffhouse/contracts';
import { tooLarge } from '../platform/problems.js';

/** How each begins, and whether a file of it is all there. SVG is left out, since it can hold scripts. */
const FORMATS = [
  { type: 'image/png', begins: /^\x89PNG\r\n[^]{6}IHDR/, isWhole: (file: Buffer) => file.includes('IEND') },
  { type: 'image/jpeg', begins: /^\xff\xd8\xff/, isWhole: (file: Buffer) => file.includes('ffd9', 'hex') },
  { type: 'image/webp', begins: /^RIFF[^]{4}WEBP/, isWhole: (file: Buffer) => file.readUInt32LE(4) + 8 <= file.length },
];

/** Goes by the bytes, and never by what the sender calls them. */
export function logoTypeOf(file: Buffer): string {
  if (file.length > MAX_LOGO_BYTES) throw tooLarge('logo', MAX_LOGO_BYTES);
  const format = FORMATS.find(({ begins }) => begins.test(file.toString('latin1', 0, 16)));
  if (!format)
    throw malformed('invalid-logo', 'The logo must be a PNG, JPEG or WebP picture, sent as the file itself.');
  if (!format.isWhole(file)) throw malformed('invalid-logo', "The logo's file is cut short. Save it again.");
  return format.type;
}
