import type { GameView } from '@bluffhouse/client';
import type { EventView } from '@bluffhouse/contracts';
import { checkRolls, type RoundCheck } from '@bluffhouse/liars-dice';
import { useMemo, type ReactNode } from 'react';
import { checkReceipt, type EntropyFate } from '../../fairness/receipt-check';
import { receiptOf } from '../../fairness/receipts';
import { Hex, Mark, Step } from '../../fairness/step';
import { plural } from '../../lib/words';
import { Die } from '../../ui/die';
import { Notice } from '../../ui/notice';

const WHY_UNCHECKED = {
  'not-ended': 'The dice stay secret until the game has ended. Come back then.',
  'not-started': 'This table closed before any dice were rolled.',
  'unknown-version': 'These dice were drawn in a way that this page does not know, so it cannot check them.',
  'malformed-seed': 'The house’s secret number is damaged, so nothing can be checked.',
  'events-missing': 'The house left out part of this game’s record, so it cannot be checked.',
};

const OWN_NUMBER: Record<EntropyFate, string> = {
  used: 'This browser’s number is among them, so the house could not pick the dice.',
  replaced:
    'You sat down here, and then sat down again or started the game on another device. That one’s number took the place of this one’s: open this page there to check it.',
  late: 'This browser’s number was not used: you had checked in on another device, or the game had begun. If it was another device, open this page there to check it.',
  missing: 'This browser sent a number, and the game did not use it.',
  none: 'This browser added none.',
};

export function DiceCheck({ view, events }: { view: GameView; events: readonly EventView[] }): ReactNode {
  const check = useMemo(() => checkRolls(view, events), [view, events]);
  const receipt = useMemo(() => checkReceipt(receiptOf(view.id), view, events), [view, events]);
  if (!check.checked) return <Notice>{WHY_UNCHECKED[check.reason]}</Notice>;

  const { fairness, seats } = view;
  const names = seats.map(({ name }) => name);
  const ownNumber = receipt?.entropy ?? 'none';
  const agrees = check.agrees && receipt?.sameCommitment !== false && ownNumber !== 'missing';
  const numbersAgree =
    check.entropiesAgree && (ownNumber === 'replaced' || ownNumber === 'late' ? null : ownNumber !== 'missing');
  const diceCount = check.rounds.flatMap(({ shown }) => shown?.flat() ?? []).length;
  return (
    <>
      <section className="felt flex items-center gap-4 p-5">
        <Mark agrees={agrees} className="size-12" />
        <div>
          <h2 className="text-2xl">{agrees ? 'These dice were fair' : 'Something does not add up'}</h2>
          <p>
            {agrees
              ? `All ${diceCount} dice shown in ${plural(check.rounds.length, 'round')} were settled before the first bid.`
              : 'Look for the red marks below, and tell a moderator.'}
          </p>
        </div>
      </section>
      <div className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
        <ol aria-label="Checks" className="grid grid-cols-1 gap-5">
          <Step agrees={check.commitment.agrees} title="The house kept its promise">
            When the table opened, the house picked a secret number for the dice, and showed only its fingerprint. The
            number is now out, and it {check.commitment.agrees ? 'fits' : 'does not fit'} the fingerprint.
          </Step>
          <Step agrees={receipt && receipt.sameCommitment} title="You saw that promise before play">
            {!receipt && 'This browser kept nothing of the game. To check this too, use the one that you played on.'}
            {receipt &&
              `This browser kept ${receipt.sameCommitment ? 'the same' : 'a different'} fingerprint from before the game.`}
          </Step>
          <Step agrees={numbersAgree} title="The players had a hand in the dice">
            The players’ devices each mixed in a random number of their own.{' '}
            {check.entropiesAgree ? OWN_NUMBER[ownNumber] : 'Those have changed since the game began.'}
          </Step>
          <Step agrees={check.opener.agrees} title="The right player opened">
            <p>
              {check.opener.goldCup ? 'The gold cup was held by ' : 'The lot fell to '}
              <bdi>{names[check.opener.expected]}</bdi>
              {check.opener.agrees ? '.' : ', but someone else opened.'}
            </p>
          </Step>
        </ol>
        <details className="text-sm">
          <summary className="link py-2">Show the numbers</summary>
          <div className="mt-1 grid grid-cols-1 gap-2 text-muted">
            <Hex label="The house’s secret number">{fairness.seed ?? ''}</Hex>
            <Hex label="Its fingerprint">{check.commitment.published}</Hex>
            {fairness.entropies.map(
              (entropy, seat) =>
                entropy && (
                  <Hex
                    key={seat}
                    label={
                      <>
                        From <bdi>{names[seat]}</bdi>
                      </>
                    }
                  >
                    {entropy}
                  </Hex>
                ),
            )}
          </div>
        </details>
      </div>
      <ol aria-label="Rounds" className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {check.rounds.map((round) => (
          <Round key={round.round} check={round} names={names} />
        ))}
      </ol>
      <p className="text-sm text-muted">
        This check shows whether anybody chose or changed the rolls. It cannot show that nobody looked: whoever runs the
        house could know the dice.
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
