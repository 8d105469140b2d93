import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { useDraft } from '../../lib/use-draft';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { HIDDEN_RADIO } from '../../ui/segmented';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import type { BoardProps } from '../screens';
import { useBeforeClock } from '../use-before-clock';
import { ActionBar, Heading, Hint } from './cards';
import { mostFunKey } from './draft';
import { SeatAvatar } from './seats';
import { nameOf, waitingWords } from './words';

export function MostFun(props: BoardProps<'pants-on-fire'>): ReactNode {
  const { view, mode, send } = props;
  const [lastPicked, setPicked] = useDraft<number | null>(mode === 'player' ? mostFunKey(view.id) : null, null);
  const { busy, run } = useAction();
  const { mostFun, chips } = view.state;
  const yourVote = mostFun?.yourVote ?? null;
  // Whoever is away ranks last, so a vote for them would be wasted.
  const candidates = mostFun?.candidates.filter((seat) => !view.seats[seat]?.away) ?? [];
  const deciding = mode === 'player' && yourVote === null;
  const shown = candidates.filter((seat) => !deciding || seat !== view.you);
  const picked = shown.find((seat) => seat === lastPicked) ?? null;
  const chosen = yourVote ?? picked;
  const voted = yourVote === null ? '' : `You voted for ${nameOf(view, yourVote)}. `;

  const cast = async (): Promise<boolean> =>
    picked !== null && send({ type: 'VoteMostFun', turn: view.turn, seat: picked });
  useBeforeClock(props, deciding && picked !== null && !busy, () => {
    void cast().then((taken) => taken && notify('Time was nearly up, so your vote was cast.'));
  });

  if (!mostFun) return null;
  return (
    <>
      <Heading eyebrow={`${candidates.length} players tie on ${plural(chips[candidates[0] ?? 0] ?? 0, 'chip')}`}>
        Who had the most fun?
      </Heading>
      <Hint>
        {deciding ? 'The most votes wins the game. You cannot vote for yourself.' : voted + waitingWords(view)}
      </Hint>
      <div
        role={deciding ? 'radiogroup' : 'group'}
        aria-label="Tied players"
        className="flex flex-wrap justify-center gap-[0.7em] py-[0.3em]"
      >
        {shown.map((seat) => (
          <label
            key={seat}
            className={cx(
              'paper relative flex w-[9.5em] max-w-[calc(50%-0.35em)] animate-pop flex-col items-center gap-[0.4em] px-[0.5em] text-center transition',
              shown.length > 4 ? 'py-[0.5em] text-[0.85em] tv:text-[0.7em]' : 'py-[1em]',
              chosen === seat && 'ring-4 ring-brass-400 ring-offset-2 ring-offset-night',
            )}
          >
            <SeatAvatar view={view} seat={seat} className="text-[1.5em]" />
            <bdi className="font-display text-[1.1em] leading-tight font-semibold wrap-anywhere">
              {view.seats[seat]?.name}
            </bdi>
            {chosen === seat && (
              <PartyPopper aria-hidden className="absolute top-2 right-2 size-[1.4em] text-ember-500" />
            )}
            {deciding && (
              <input
                type="radio"
                name="most-fun"
                checked={picked === seat}
                onChange={() => setPicked(seat)}
                className={`${HIDDEN_RADIO} scroll-mb-28 outline-offset-8`}
              />
            )}
          </label>
        ))}
      </div>
      {deciding && (
        <ActionBar>
          <Button size="lg" icon={PartyPopper} busy={busy} resting={picked === null} onClick={() => run(cast)}>
            Cast my vote
          </Button>
        </ActionBar>
      )}
    </>
  );
}
