import type { ThrownGamesDetail } from '@bluffhouse/contracts';
import { sum } from '@bluffhouse/engine';
import type { ReactNode } from 'react';
import { Figure } from '../../charts/figure';
import { dateAndTime, signed } from '../../lib/words';
import { GrowthLine } from './growth-line';

export function GainsChart({ flag: { games } }: { flag: ThrownGamesDetail }): ReactNode {
  const rated = games.filter(({ points }) => points !== null);
  const totals = rated.map(({ number, endedAt }, index) => ({
    number,
    endedAt,
    value: sum(rated.slice(0, index + 1).map(({ points }) => points ?? 0)),
  }));
  const rows = totals.map(({ number, endedAt, value }) => [String(number), dateAndTime(endedAt), signed(value)]);
  return (
    <Figure
      title="The evidence, game by game"
      meaning="The rating that these games have added up to, before any was voided."
      sample={[totals.length, 'game']}
      empty="The ratings of these games are not in the read model now."
      table={[['Game', 'Ended', 'Rating so far'], ...rows]}
    >
      <GrowthLine points={totals} axis={{ tickFormatter: signed }} caption="Games" />
    </Figure>
  );
}
