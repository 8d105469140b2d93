import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitmentOf, digestOf, fairDraw } from '@bluffhouse/engine';
import { SPECTATOR } from '@bluffhouse/engine/testing';
import { randomGame } from '../test/positions.js';
import { firstOpener, rollHands } from './rolls.js';

const page = readFileSync(join(__dirname, '../../../../docs/fairness.md'), 'utf8');
const vector = JSON.parse(page.match(/```json([^`]+)```/)![1]);

// An outsider's checker: it follows the page, and uses nothing but node:crypto.
const sha256 = (input) => createHash('sha256').update(input).digest('hex');
const hmac = (key, text) => createHmac('sha256', key).update(text).digest();
const keyOf = ({ seed, entropies }) => hmac(Buffer.from(seed, 'hex'), entropies.join(','));

function draw(key, label, bound, attempt = 0) {
  const word = hmac(key, `${label}:${attempt}`).readUInt32BE(0);
  return word < 2 ** 32 - (2 ** 32 % bound) ? word % bound : draw(key, label, bound, attempt + 1);
}

const hands = (key, round, dice) =>
  dice.map((count, seat) => [...Array(count).keys()].map((index) => draw(key, `die:${round}:${seat}:${index}`, 6) + 1));

it('the test vector follows from the published derivation', () => {
  const key = keyOf(vector);
  const first = hmac(key, 'die:1:0:0:0');
  expect(vector).toEqual({
    seed: vector.seed,
    commitment: sha256(Buffer.from(vector.seed, 'hex')),
    typed: vector.typed,
    entropies: vector.typed.map((text) => text && sha256(text)),
    key: key.toString('hex'),
    firstDie: { message: 'die:1:0:0:0', hmac: first.toString('hex'), word: first.readUInt32BE(0) },
    opener: draw(key, 'opener:1:0:0', 3),
    round1: hands(key, 1, [5, 5, 5]),
    round2: hands(key, 2, [4, 5, 5]),
  });
});

it('the game draws the test vector', () => {
  const fair = fairDraw(vector.seed, vector.entropies);
  expect(commitmentOf(vector.seed)).toBe(vector.commitment);
  expect(digestOf(vector.typed[0])).toBe(vector.entropies[0]);
  expect(firstOpener(fair, 3, null)).toBe(vector.opener);
  expect(rollHands(fair, 1, [5, 5, 5])).toEqual(vector.round1);
  expect(rollHands(fair, 2, [4, 5, 5])).toEqual(vector.round2);
});

it('a rejected word is redrawn as published', () => {
  // This bound rejects about half of all words, where a die's rejects one in a thousand million.
  const bound = 2 ** 31 + 1;
  const fair = fairDraw(vector.seed, vector.entropies);
  for (let index = 0; index < 20; index++) {
    expect(fair({ purpose: 'die', round: 1, seat: 0, index }, bound)).toBe(
      draw(keyOf(vector), `die:1:0:${index}`, bound),
    );
  }
});

it('an outsider can recompute a whole game from its public record', () => {
  const { view, events } = randomGame({ players: 4, options: {}, seed: 3 }).seenBy(SPECTATOR) as any;
  const key = keyOf(view.fairness);
  const dice = [5, 5, 5, 5];
  expect(events.find((event) => event.type === 'DiceRolled').data.opener).toBe(draw(key, 'opener:1:0:0', 4));
  for (const [index, { data }] of events.filter((event) => event.type === 'RoundSettled').entries()) {
    expect(data.hands).toEqual(hands(key, index + 1, dice));
    for (const seat of data.gaveUp) dice[seat]--;
  }
  expect(dice).toEqual(view.state.dice);
});
