import { typedText } from './text.js';

describe('typedText', () => {
  const faultOf = (schema, text) => schema.safeParse(text).error?.issues[0].message;

  it.each(['a', 'é', 'e\u0301', '🎲', '👨‍👩‍👧‍👦', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '語'])('counts %s as one character', (character) => {
    expect(faultOf(typedText(5), character.repeat(5))).toBeUndefined();
    expect(faultOf(typedText(5), character.repeat(6))).toBe('Must be at most 5 characters');
  });

  it('bounds a pile of combining marks', () => {
    expect(faultOf(typedText(5), `a${'\u0301'.repeat(100)}`)).toMatch(/at most/);
  });

  it.each([
    ['', /blank/],
    [' \u200b\u3164\n', /blank/],
    ['a\u0000', /control/],
    ['a\ud83c', /broken Unicode/],
  ])('refuses %j', (text, fault) => {
    expect(faultOf(typedText(5, 'many-lines'), text)).toMatch(fault);
  });

  it('tidies space, keeping line breaks only where they are wanted', () => {
    expect(typedText(20).parse(' a \r\n\u202eb ')).toBe('a b');
    expect(typedText(20, 'many-lines').parse(' a\r\n\rb ')).toBe('a\n\nb');
  });
});
