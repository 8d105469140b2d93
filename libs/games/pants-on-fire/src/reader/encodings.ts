/** What a deck may be saved in, by names that both jschardet and iconv-lite know, with words for the host. */
export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16-le': 'Unicode (UTF-16LE)',
  'utf-16-be': 'Unicode (UTF-16BE)',
  cp1252: 'Western European',
  cp1250: 'Central European',
  cp1251: 'Cyrillic',
  cp1253: 'Greek',
  cp1254: 'Turkish',
  cp1255: 'Hebrew',
  cp1256: 'Arabic',
  gb18030: 'Simplified Chinese',
  big5hkscs: 'Traditional Chinese',
  cp932: 'Japanese',
  cp949: 'Korean',
  'mac-roman': 'Western European (old Mac)',
} as const;

export type Encoding = keyof typeof ENCODINGS;
