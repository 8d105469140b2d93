import { malformed, type Refusal } from '@bluffhouse/contracts';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ENCODINGS, type Encoding } from './encodings.js';

/** Mac Roman is too like Western European to tell in a few lines, so only the host can name it. */
const DETECTED = ['ascii', 'utf-16', 'utf-32', ...Object.keys(ENCODINGS).filter((name) => name !== 'mac-roman')];

const SAVE_AS_TEXT = 'Save it as CSV or plain text, or paste the topics.';
/** What hosts choose by mistake, so that the refusal can name it. */
const SIGNATURES: readonly [start: string, kind: string][] = [
  ['PK\x03\x04', 'a spreadsheet, document or archive (such as .xlsx or .docx)'],
  ['\xd0\xcf\x11\xe0', 'an Office file (such as .xls or .doc)'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich text file'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];
const DOS_END_OF_FILE = '\x1a';
const MARKUP = /^\s*(<!doctype|<html|<\?xml|\{\s*"|\[\s*["{[])/i;

const notText = (kind: string): Refusal => malformed('deck-not-text', `That file is ${kind}. ${SAVE_AS_TEXT}`);

const startsWith = (bytes: Uint8Array, start: string): boolean =>
  [...start].every((character, at) => bytes[at] === character.charCodeAt(0));

export interface Decoded {
  /** With `\n` for every kind of line end. */
  readonly text: string;
  /** Null for Unicode or ASCII that was detected, which leaves no doubt. */
  readonly encoding: Encoding | null;
}

export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const kind = SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw notText(kind);
  const encoding =
    chosen ??
    chardet.detect(bytes, { includeEncodings: DETECTED, compatNames: false, maxBytes: bytes.length + 1 }).encoding;
  if (!encoding) throw notText('not text, or is damaged');
  const raw = iconv.decode(bytes, encoding);
  const text = (raw.endsWith(DOS_END_OF_FILE) ? raw.slice(0, -1) : raw)
    .replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b]/g, '');
  const control = text.search(/[^\P{Cc}\n\t]/u);
  if (control >= 0) {
    throw notText(`not plain text: line ${text.slice(0, control).split('\n').length} holds a control character`);
  }
  if (MARKUP.test(text.slice(0, 200))) throw notText('a web page, XML or JSON');
  return { text, encoding: chosen ?? (/^(?:ascii|utf)/.test(encoding) ? null : (encoding as Encoding)) };
}
