const URL_WITH_SCHEME = /\b[a-z][a-z\d+]{0,20}:\/\/\S+/gi;
/** A quotation after one of these words is the name of something, and no value. */
const NAMED = String.raw`\b(?:relation|constraint|column|table|index|schema|function|file|database|reading) ["'][\w./]{1,200}["']`;
/** A quote, but no apostrophe; the brackets of a structure; or how Postgres begins to cite a row. */
const VALUE_BEGINS = String.raw`["{[]|(?<!\w)'|Failing row|Key \(`;
const NAME_OR_VALUE = new RegExp(`(${NAMED})|(?:${VALUE_BEGINS})[^]*`, 'g');
const MAX_LENGTH = 1000;

/**
 * Drivers and parsers quote the value that they stumbled on, which may be a secret and may itself hold quotes.
 * So a message is cut where the first value begins, and loses its URLs, which may hold a password.
 */
export const redact = (message: string): string =>
  message
    .slice(0, MAX_LENGTH)
    .replace(URL_WITH_SCHEME, '<url>')
    .replace(NAME_OR_VALUE, (_value, name: string | undefined) => name ?? '<redacted>')
    .trim();
