import type { GameView } from '@bluffhouse/client';
import { Bot, Check, Users, Zap } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { GAMES, type GameScreens } from '../games/registry';
import { QueueButton } from '../queue/queue-button';
import { openBotGame, sitOrWatch } from '../table/seating';
import { Button } from '../ui/button';
import { HIDDEN_RADIO } from '../ui/segmented';
import type { TableOpener } from './table-opener';

async function quickMatch(game: GameScreens): Promise<GameView> {
  const view = await api().games.quickMatch(game.id);
  return sitOrWatch(view, view.code);
}

/** `children` asks for the player's name. */
export function NewGame({
  opener: { pending, go },
  children,
}: {
  opener: TableOpener;
  children: ReactNode;
}): ReactNode {
  const [game, setGame] = useState(GAMES[0]);
  if (!game) return null;
  return (
    <section aria-label="New game" className="grid grid-cols-1 gap-4">
      <fieldset className="grid min-w-0 grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-3">
        <legend className="sr-only">Game</legend>
        {GAMES.map((each) => (
          <label
            key={each.id}
            className="felt group relative grid content-start justify-items-center rounded-3xl border-4 px-2 pt-2 pb-3 text-center transition not-has-checked:brightness-75 not-has-checked:saturate-75 hover:brightness-100 has-checked:border-brass-400 sm:px-5 sm:pt-5 sm:pb-5"
          >
            <span aria-hidden className="relative block h-[6em] w-[10em] text-[0.8rem] sm:text-[1.3rem]">
              <each.Art />
            </span>
            <span className="font-display text-lg font-semibold sm:mt-2 sm:text-2xl">{each.title}</span>
            <span className="mt-1 text-sm leading-snug max-sm:hidden">{each.blurb}</span>
            <Check
              aria-hidden
              className="invisible absolute top-2 right-2 size-5 rounded-full bg-brass-300 p-0.5 text-ink group-has-checked:visible"
            />
            <input
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => setGame(each)}
              className={`${HIDDEN_RADIO} outline-offset-8`}
            />
          </label>
        ))}
      </fieldset>
      <div className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
        {children}
        <div className="grid grid-cols-2 gap-3">
          <Button
            size="lg"
            icon={Users}
            className="col-span-2"
            busy={pending === 'create'}
            onClick={() => go('create', () => api().games.create(game.id))}
          >
            Create a table
          </Button>
          <Button
            tone="felt"
            icon={Bot}
            className="max-sm:px-2"
            busy={pending === 'bots'}
            onClick={() => go('bots', () => openBotGame(game))}
          >
            Play bots
          </Button>
          <Button
            tone="felt"
            icon={Zap}
            className="max-sm:px-2"
            busy={pending === 'quick'}
            onClick={() => go('quick', () => quickMatch(game))}
          >
            Quick match
          </Button>
          <QueueButton game={game.id} className="col-span-2">
            Play a rated game
          </QueueButton>
        </div>
        <p className="text-center text-sm text-muted">
          <span className="mb-1 block text-balance sm:hidden">{game.blurb} </span>
          <Link href={`/how-to-play/?game=${game.id}`} prefetch={false} className="link">
            Learn {game.title} in a minute
          </Link>
        </p>
      </div>
    </section>
  );
}
