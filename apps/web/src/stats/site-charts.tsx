import type { SiteGameStats } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { Columns } from '../charts/columns';
import { Rates } from '../charts/rates';
import { shortDate } from './words';

const GAMES = [{ name: 'Games', ink: 'brass' }] as const;
const LENGTHS = [
  { label: '≤2', upTo: 2 },
  { label: '3–5', upTo: 5 },
  { label: '6–10', upTo: 10 },
  { label: '11–20', upTo: 20 },
  { label: '21–40', upTo: 40 },
  { label: '41+', upTo: Infinity },
];

const gamesIn = (rows: readonly { games: number }[]): number => rows.reduce((total, { games }) => total + games, 0);

export function SiteCharts({ stats: { played, days, variations, lengths } }: { stats: SiteGameStats }): ReactNode {
  const ofLength = (band: number): number =>
    gamesIn(lengths.filter(({ minutes }) => LENGTHS.findIndex(({ upTo }) => minutes <= upTo) === band));
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <Columns
        title="Games a day"
        meaning="Games that were played to the end, over the last 30 days."
        sample={[gamesIn(days), 'game']}
        empty="No game has finished in the last 30 days."
        axis="Day, in UTC"
        series={GAMES}
        columns={days.map(({ day, games }) => ({ label: shortDate(day), values: [games] }))}
        className="md:col-span-2"
      />
      <Rates
        title="Variations played"
        meaning="The share of games with each rule. One game can have several."
        sample={[played, 'game']}
        empty="No games yet."
        rates={variations
          .filter(({ games }) => games > 0)
          .sort((a, b) => b.games - a.games)
          .map(({ title, games }) => ({ label: title, part: games, whole: played }))}
      />
      <Columns
        title="Length of a game"
        meaning="How many games took how long, from the start to the result."
        sample={[played, 'game']}
        empty="No games yet."
        axis="Minutes"
        series={GAMES}
        columns={LENGTHS.map(({ label }, band) => ({ label, values: [ofLength(band)] }))}
      />
    </div>
  );
}
