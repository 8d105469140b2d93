import type { GameView } from '@bluffhouse/client';
import type { EventView } from '@bluffhouse/contracts';
import { checkRolls, type RoundCheck } from '@bluffhouse/liars-dice';
import { useMemo, type ReactNode } from 'react';
import { checkReceipt } from '../../fairness/receipt-check';
import { receiptOf } from '../../fairness/receipts';
import { Hex, Mark, Step } from '../../fairness/step';
import { plural } from '../../lib/words';
import { Die } from '../../ui/die';
import { Notice } from '../../ui/notice';

const WHY_UNCHECKED = {
  'not-ended': 'The seed stays secret until the game has ended. Come back then.',
  'not-started': 'This table closed before any dice were rolled.',
  'unknown-version': 'These dice were drawn in a way that this page does not know, so it cannot check them.',
  'malformed-seed': 'The server gave a seed that is not 32 bytes of hex, so nothing can be checked.',
  'events-missing': 'The server left out some of this game’s events, so it cannot be checked.',
};

export function DiceCheck({ view, events }: { view: GameView; events: readonly EventView[] }): ReactNode {
  const check = useMemo(() => checkRolls(view, events), [view, events]);
  const receipt = useMemo(() => checkReceipt(receiptOf(view.id), view), [view]);
  if (!check.checked) return <Notice>{WHY_UNCHECKED[check.reason]}</Notice>;

  const { fairness, seats } = view;
  const names = seats.map(({ name }) => name);
  const agrees = check.agrees && receipt?.sameCommitment !== false && receipt?.entropyUsed !== false;
  const diceCount = check.rounds.flatMap(({ shown }) => shown?.flat() ?? []).length;
  return (
    <>
      <section className="felt flex items-center gap-4 p-5">
        <Mark agrees={agrees} className="size-12" />
        <div>
          <h2 className="text-2xl">{agrees ? 'These dice were fair' : 'Something does not add up'}</h2>
          <p>
            {agrees
              ? `All ${diceCount} dice shown in ${plural(check.rounds.length, 'round')} are the ones that the seed gives.`
              : 'Look for the red marks below, and tell a moderator.'}
          </p>
        </div>
      </section>
      <ol aria-label="Checks" className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
        <Step agrees={check.commitment.agrees} title="The seed is the one that was promised">
          <p>The table showed the commitment when it opened. It must be the SHA-256 of the seed.</p>
          <Hex label="Seed">{fairness.seed ?? ''}</Hex>
          <Hex label="Commitment">{check.commitment.published}</Hex>
        </Step>
        <Step agrees={receipt && receipt.sameCommitment} title="This browser saw that promise before play">
          {receipt
            ? 'It kept the commitment that it saw before choosing its entropy.'
            : 'It kept nothing of this game. Use the browser that you sat down with to check this too.'}
        </Step>
        <Step agrees={check.entropiesAgree && receipt?.entropyUsed !== false} title="The players’ entropy went in">
          {receipt?.entropyUsed && <p>What this browser sent is among these, so the server could not pick the dice.</p>}
          {receipt?.entropyUsed === false && (
            <p>What this browser sent is missing. That is harmless only if you sat down again from another device.</p>
          )}
          {fairness.entropies.map(
            (entropy, seat) =>
              entropy && (
                <Hex key={seat} label={names[seat]}>
                  {entropy}
                </Hex>
              ),
          )}
        </Step>
        <Step agrees={check.opener.agrees} title="The right player opened">
          <p>
            {check.opener.goldCup ? 'The gold cup was held by ' : 'The seed picks '}
            <bdi>{names[check.opener.expected]}</bdi>.
          </p>
        </Step>
      </ol>
      <ol aria-label="Rounds" className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {check.rounds.map((round) => (
          <Round key={round.round} check={round} names={names} />
        ))}
      </ol>
      <p className="text-sm text-muted">
        This proves that nobody chose or changed the rolls. It cannot prove that nobody looked: whoever runs the server
        could know the dice. To write a checker of your own, see <code>docs/fairness.md</code> in the source.
      </p>
    </>
  );
}

function Round({
  check: { round, expected, shown, agrees },
  names,
}: {
  check: RoundCheck;
  names: string[];
}): ReactNode {
  return (
    <li className="panel grid grid-cols-1 content-start gap-2 p-4">
      <h3 className="flex items-center justify-between font-semibold">
        Round {round}
        {!shown && ', never shown'}
        <Mark agrees={agrees} className="size-5" />
      </h3>
      {expected.map((hand, seat) => {
        const other = shown?.[seat];
        const differs = other !== undefined && other.join() !== hand.join();
        return (
          (hand.length > 0 || differs) && (
            <div key={seat} className="grid gap-1">
              <Hand label={names[seat] ?? ''} faces={hand} />
              {differs && <Hand label="But the table showed" faces={other} wrong />}
            </div>
          )
        );
      })}
    </li>
  );
}

function Hand({ label, faces, wrong }: { label: string; faces: number[]; wrong?: boolean }): ReactNode {
  return (
    <p className="flex min-w-0 items-center justify-between gap-3">
      <bdi className={wrong ? 'text-sm text-ember-300' : 'truncate text-sm text-muted'}>{label}</bdi>
      <span className="flex shrink-0 gap-1 text-2xl">
        {faces.map((face, index) => (
          <Die key={index} face={face} />
        ))}
      </span>
    </p>
  );
}
