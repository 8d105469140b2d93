import { FactSheet, type FinishedGame, type GameStats, type SeatFacts } from '@bluffhouse/engine';
import type { DiceEvent } from './events.js';
import type { LiarsDiceTypes } from './game.js';
import { chanceBidHolds, chanceSpotOn } from './odds.js';
import type { Options } from './options.js';

const HAND_SIZES = [1, 2, 3, 4, 5];
/** A call falls in one of five bands by its chance of being right: under 20%, under 40%, and so on. */
const ODDS_BANDS = [0, 1, 2, 3, 4];
/** Chances are kept in thousandths, since sums of whole numbers do not depend on their order. */
const CERTAIN = 1000;

const COUNTERS = [
  ...(['bids', 'bluffs', 'bluffsThrough', 'bluffCalls', 'rightBluffCalls', 'spotOnCalls', 'rightSpotOnCalls'] as const),
  ...HAND_SIZES.flatMap((dice) => [`bidsWith${dice}`, `bluffsWith${dice}`] as const),
  ...ODDS_BANDS.flatMap((band) => [`callsInBand${band}`, `rightCallsInBand${band}`, `oddsInBand${band}`] as const),
];
export type DiceCounter = (typeof COUNTERS)[number];

type Settled = DiceEvent<'RoundSettled'>['data'];
type Sheet = FactSheet<DiceCounter>;

/** `own` says of each of the round's moves, the call last, whether its player made it themselves. */
function countBids(sheet: Sheet, { bids, hands, caller, verdict }: Settled, own: readonly boolean[]): void {
  bids.forEach(({ seat, held }, index) => {
    if (!own[index]) return;
    const dice = hands[seat]?.length ?? 0;
    sheet.add(seat, 'bids');
    sheet.add(seat, `bidsWith${dice}`);
    if (held) return;
    const raise = bids[index + 1];
    const gotThrough = raise !== undefined || verdict !== 'bid-failed';
    sheet.add(seat, 'bluffs');
    sheet.add(seat, `bluffsWith${dice}`);
    sheet.add(seat, 'bluffsThrough', gotThrough);
    if (own[index + 1]) sheet.tryToFool(seat, raise?.seat ?? caller, gotThrough);
  });
}

function countCall(sheet: Sheet, { call, caller, bid, hands, loser }: Settled, options: Options): void {
  if (!bid) return;
  const state = { dice: hands.map((hand) => hand.length), hand: hands[caller] ?? [], toAct: caller, bid };
  const position = { options, state, you: caller };
  const isBluff = call === 'bluff';
  const odds = Math.round(CERTAIN * (isBluff ? 1 - chanceBidHolds(position, bid) : chanceSpotOn(position, bid)));
  const band = Math.min(ODDS_BANDS.length - 1, Math.floor((odds * ODDS_BANDS.length) / CERTAIN));
  const wasRight = loser !== caller;
  sheet.add(caller, isBluff ? 'bluffCalls' : 'spotOnCalls');
  sheet.add(caller, isBluff ? 'rightBluffCalls' : 'rightSpotOnCalls', wasRight);
  sheet.add(caller, `callsInBand${band}`);
  sheet.add(caller, `rightCallsInBand${band}`, wasRight);
  sheet.add(caller, `oddsInBand${band}`, odds);
}

function facts({ options, state, events }: FinishedGame<LiarsDiceTypes>): SeatFacts[] {
  const sheet: Sheet = new FactSheet(state.dice.length);
  let own: boolean[] = [];
  for (const event of events) {
    if (event.type !== 'BidPlaced' && event.type !== 'RoundSettled') continue;
    // A host may run a clock out, so a person's command can make a move that is still the clock's.
    own.push(event.byPerson && !event.data.auto);
    if (event.type === 'BidPlaced') continue;
    countBids(sheet, event.data, own);
    if (own.at(-1)) countCall(sheet, event.data, options);
    own = [];
  }
  return sheet.seats;
}

export const stats: GameStats<LiarsDiceTypes> = {
  counters: COUNTERS,
  facts,
  variations: [
    { id: 'wildOnes', title: 'Wild ones', isOn: (options) => options.wildOnes },
    { id: 'straightsWild', title: 'Straights wild', isOn: (options) => options.straightsWild },
    { id: 'doubles', title: 'Doubles', isOn: (options) => options.doubles },
    { id: 'snyd', title: 'Snyd', isOn: (options) => options.snyd },
    { id: 'stakes', title: 'Stakes', isOn: (options) => options.maxStake !== null },
    { id: 'penalty', title: 'Penalty', isOn: (options) => options.penalty !== null },
    { id: 'dropDie', title: 'Dropped die', isOn: (options) => options.onTimeout === 'drop-die' },
    { id: 'silent', title: 'Silent', isOn: (options) => options.silent },
    { id: 'roundLimit', title: 'Round limit', isOn: (options) => options.roundLimit !== null },
  ],
};
