import fc from 'fast-check';
import { JSON_SHAPE, requirePlainJson } from './json-shape.js';

const check = (json: string) => () => requirePlainJson(Buffer.from(json));
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const list = (length: number) => JSON.stringify(Array(length).fill(0));
const fields = (count: number) => JSON.stringify({ ...Array(count).fill(0) });

describe('the shape of JSON', () => {
  it.each([
    ['depth', nested, /nested more than 32 deep/],
    ['values', list, /more than 10,000 values/],
    ['fields', fields, /more than 1,000 fields/],
  ])('is bounded in %s', (bound, jsonOf, detail) => {
    expect(check(jsonOf(JSON_SHAPE[bound]))).not.toThrow();
    expect(check(jsonOf(JSON_SHAPE[bound] + 1))).toThrow(detail);
  });

  it('counts nothing inside a string, and all that follows one', () => {
    const text = fc.string({ unit: fc.constantFrom('"', '\\', '['.repeat(40), '😀', '}') });
    const property = fc.property(text, (each) => {
      expect(check(JSON.stringify([each]))).not.toThrow();
      expect(check(`[${JSON.stringify(each)},${nested(JSON_SHAPE.depth)}]`)).toThrow(/nested/);
    });
    fc.assert(property, { seed: 1 });
  });
});
