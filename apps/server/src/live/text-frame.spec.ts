import * as ws from 'ws';
import { textFrame } from './text-frame.js';

const asWsFramesIt = (text: string) =>
  Buffer.concat((ws as any).Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false }));

it.each([0, 1, 62, 63, 125, 126, 127, 255, 256, 32_767, 32_768, 65_535, 65_536, 1_234_567])(
  'frames %i characters as ws does',
  (length) => {
    for (const text of ['x', 'é', '🎲'].map((character) => character.repeat(length))) {
      expect(Buffer.from(textFrame(text), 'latin1').equals(asWsFramesIt(text))).toBe(true);
    }
  },
);
