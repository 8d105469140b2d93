import { malformed, type Refusal } from '@bluffhouse/contracts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const SAVE_AS_TEXT = 'Save it as CSV or plain text, or paste the topics.';
const SIGNATURES: readonly [start: string, kind: string][] = [
  ['PK\x03\x04', 'a spreadsheet, document or archive (such as .xlsx or .docx)'],
  ['\xd0\xcf\x11\xe0', 'an Office file (such as .xls or .doc)'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich text file'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\xff\xfe\0\0', 'in UTF-32'],
  ['\0\0\xfe\xff', 'in UTF-32'],
];
const BYTE_ORDER_MARKS: readonly [start: string, encoding: Encoding][] = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];
/** Bytes 0x80 to 0x9F, which Node 20's decoder reads as control characters. Five of them mean nothing. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const DOS_END_OF_FILE = '\x1a';
const MARKUP = /^\s*(<!doctype|<html|<\?xml|\{\s*"|\[\s*["{[])/i;

const notText = (kind: string): Refusal => malformed('deck-not-text', `That file is ${kind}. ${SAVE_AS_TEXT}`);

const startsWith = (bytes: Uint8Array, start: string): boolean =>
  [...start].every((character, at) => bytes[at] === character.charCodeAt(0));

/** Other encodings have no zero bytes. In UTF-16 they pad line ends and Latin letters, on one side or the other. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | null {
  if (!bytes.includes(0)) return null;
  const weightOf = (padded: number): number => (padded === 0x0a || padded === 0x0d ? 100 : 1);
  let leaning = 0;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    const [first = 0, second = 0] = [bytes[at], bytes[at + 1]];
    if (second === 0) leaning += weightOf(first);
    if (first === 0) leaning -= weightOf(second);
  }
  return leaning >= 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

const decodeWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80));

function decodeAnyhow(bytes: Uint8Array): { text: string | null; encoding: Encoding } {
  const known = BYTE_ORDER_MARKS.find(([mark]) => startsWith(bytes, mark))?.[1] ?? unmarkedUtf16(bytes);
  const encoding = known ?? 'utf-8';
  const text = decodeStrictly(bytes, encoding);
  if (text === null && !known) return { text: decodeWindows1252(bytes), encoding: 'windows-1252' };
  // A stray zero byte in ordinary text makes it look like UTF-16, but then it has no line end.
  const misread = encoding !== 'utf-8' && text !== null && !/[\n\r\t,;]/.test(text) && bytes.includes(0x0a);
  return { text: misread ? null : text, encoding };
}

/** The file's text, with `\n` for every kind of line end. */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const kind = SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw notText(kind);
  const { text: raw, encoding } = decodeAnyhow(bytes);
  const text = (raw?.endsWith(DOS_END_OF_FILE) ? raw.slice(0, -1) : raw)
    ?.replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b]/g, '');
  if (text === undefined) throw notText('not text, or is damaged');
  const control = text.search(/[^\P{Cc}\n\t]/u);
  if (control >= 0) {
    throw notText(`not plain text: line ${text.slice(0, control).split('\n').length} holds a control character`);
  }
  if (MARKUP.test(text.slice(0, 200))) throw notText('a web page, XML or JSON');
  return { text, encoding };
}
