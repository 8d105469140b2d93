import { evidenceOf } from './recording';

const DEADLINE = '2030-01-01T00:00:03.000Z';
const timing = { askedAt: '2030-01-01T00:00:00.000Z', deadline: DEADLINE };

/** The lobby, a round in which the clock ran out at turn 2, and a round with no reveal yet. */
function recordingWith(notes: object[]) {
  const steps = [
    { type: 'GameStarted' },
    { type: 'DiceRolled' },
    { type: 'BidPlaced', timing },
    { type: 'ClockExpired', timing },
    { type: 'RoundSettled', reveal: true },
    { type: 'DiceRolled' },
    { type: 'BidPlaced', timing },
  ].map((step, revision) => ({ ...step, revision }));
  const frames = [0, 1, 2, 2, 2, 3, 4].map((turn) => ({ view: { turn } }));
  const chapters = [
    { round: null, first: 0, last: 0 },
    { round: 1, first: 1, last: 4 },
    { round: 2, first: 5, last: 6 },
  ];
  return { timeline: { steps, notes }, frames, chapters } as never;
}

const refused = (turn: number | null) => ({ kind: 'refused', turn, deadline: DEADLINE });

it.each([
  ['the reveal', [], 1, 4],
  ['the clock that a move missed', [refused(2)], 1, 3],
  ['the clock that a move with no turn missed', [refused(null)], 1, 3],
  ['the reveal, if the refusal was of another turn', [refused(1)], 1, 4],
  ['the start of a round with no reveal', [], 2, 5],
  ['the last step, if the round is still secret', [], 3, 6],
])('opens a case at %s', (_, notes, round, revision) => {
  expect(evidenceOf(recordingWith(notes), round)).toBe(revision);
});
