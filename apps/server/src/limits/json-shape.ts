import { malformed, type Refusal } from '@bluffhouse/contracts';

/** The largest real request is a deck: 5,000 values, three levels down. */
export const JSON_SHAPE = { depth: 32, values: 10_000, fields: 1000 };

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

const tooComplex = (what: string): Refusal => malformed('too-complex', `That JSON ${what}.`);
const tooMany = (limit: number, what: string): Refusal =>
  tooComplex(`has more than ${limit.toLocaleString('en')} ${what}`);

/** Refuses JSON that would cost far more to parse and check than its size suggests. It builds nothing. */
export function requirePlainJson(json: Uint8Array): void {
  let [depth, values, fields] = [0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT || byte === COMMA) {
      if (byte !== COMMA && ++depth > JSON_SHAPE.depth)
        throw tooComplex(`is nested more than ${JSON_SHAPE.depth} deep`);
      if (++values > JSON_SHAPE.values) throw tooMany(JSON_SHAPE.values, 'values');
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth--;
    } else if (byte === COLON && ++fields > JSON_SHAPE.fields) {
      throw tooMany(JSON_SHAPE.fields, 'fields');
    }
  }
}
