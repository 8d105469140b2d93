import { detailWords } from './detail-words';

const ID = '95e207d7-651d-5cc7-9355-b1e23d8cadde';

it.each([
  [{ hours: 48, sanctionId: ID }, 'for 2 days'],
  [{ hours: null }, 'for good'],
  [{ as: 0 }, 'as seen from seat 1'],
  [{ from: ID }, ''],
  [{ from: 'player', to: 'admin' }, 'from player, to admin'],
  [{ seat: 3, round: 1, outcome: 'void-turn', conflicted: true }, 'seat 4, round 1, void turn, had a stake in it'],
  [{ round: 0, seat: null, seats: '0,2' }, 'the whole game, seats 1 and 3'],
  [{ batchId: ID, games: 25 }, '25 games'],
])('words the details %j', (details, words) => expect(detailWords(details).join(', ')).toBe(words));
