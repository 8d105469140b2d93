import { isWeak } from './password-strength';

it.each(['12345678', 'Password1!', 'qwertyuiop', 'bluffhouse2026', 'quillfeather1', 'a'.repeat(256)])(
  'warns of %s',
  (password) => expect(isWeak(password, 'quillfeather')).toBe(true),
);

it.each(['velvet otter bids nine', 'x7Kq-2mVp-9dLw', '5f0c9a1be27d44c8a913e6b0'])('passes %s', (password) => {
  expect(isWeak(password, 'quillfeather')).toBe(false);
});
