'use client';

import { newCommandId } from '@bluffhouse/client';
import { DEFAULT_BREAK_SECONDS, DEFAULT_CHECK_IN_SECONDS, MAX_TOURNAMENT_ROUNDS } from '@bluffhouse/contracts';
import { Trophy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useId, useRef, type ReactNode } from 'react';
import { api } from '../../api/client';
import { GAMES, screensOf, type GameScreens } from '../../games/registry';
import { useDraft } from '../../lib/use-draft';
import { duration } from '../../lib/words';
import { authPath } from '../../session/return-path';
import { useSession } from '../../session/session';
import { useCanSignUp } from '../../session/use-site-access';
import { NEW_TOURNAMENT_PATH, tournamentPath } from '../../tournament-parts/paths';
import { ActionBar } from '../../ui/action-bar';
import { ButtonLink } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Segmented, type Choice } from '../../ui/segmented';
import { Loading } from '../../ui/spinner';
import { Submit } from '../../ui/submit';
import { Toggle } from '../../ui/toggle';
import { useForm } from '../../ui/use-form';
import { GameRules, type Unsent } from './game-rules';

const USUAL = {
  game: '',
  /** By game, so that a look at the other loses nothing. */
  options: {} as Record<string, Unsent>,
  rounds: 3,
  tableSize: 4,
  final: false,
  breakSeconds: DEFAULT_BREAK_SECONDS as number,
  checkInSeconds: DEFAULT_CHECK_IN_SECONDS as number,
  isPublic: false,
  accountsOnly: false,
  wordFilter: false,
};
const PANEL = 'panel grid grid-cols-1 gap-4 p-4 sm:p-5';

const counts = (from: number, to: number): Choice<number>[] =>
  Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, label: from + index }));

const times = (...seconds: number[]): Choice<number>[] => seconds.map((value) => ({ value, label: duration(value) }));

export function NewTournament(): ReactNode {
  const { profile, loading } = useSession();
  const canSignUp = useCanSignUp();
  const [usualGame] = GAMES;
  if (loading) return <Loading />;
  if (profile?.username && usualGame) return <Form usualGame={usualGame} />;
  return (
    <div className="panel grid justify-items-center gap-4 px-4 py-10 text-center">
      <Trophy aria-hidden className="size-10 text-brass-300" />
      <p className="max-w-sm text-muted">
        A director needs an account, so that a lost phone does not strand the tournament. Players need none.
      </p>
      <div className="flex flex-wrap justify-center gap-3">
        {canSignUp && <ButtonLink href={authPath('sign-up', NEW_TOURNAMENT_PATH)}>Create an account</ButtonLink>}
        <ButtonLink href={authPath('sign-in', NEW_TOURNAMENT_PATH)} tone="felt">
          Sign in to direct
        </ButtonLink>
      </div>
    </div>
  );
}

function Form({ usualGame }: { usualGame: GameScreens }): ReactNode {
  const router = useRouter();
  const formId = useId();
  const [plan, setPlan, discard] = useDraft('new-tournament plan', USUAL);
  const { rounds, final, breakSeconds, checkInSeconds, isPublic, accountsOnly, wordFilter } = plan;
  const screens = screensOf(plan.game) ?? usualGame;
  const tableSize = Math.min(Math.max(plan.tableSize, screens.minSeats), screens.maxSeats);
  const unsent = plan.options[screens.id] ?? {};
  const set = (part: Partial<typeof USUAL>): void => setPlan((old) => ({ ...old, ...part }));
  const changeOptions = (change: Unsent): void =>
    setPlan((old) => {
      const changed = { ...old.options[screens.id], ...change } as Unsent;
      return { ...old, options: { ...old.options, [screens.id]: changed } };
    });

  // The same request again, after an answer was lost, must not open a second tournament.
  const sent = useRef({ id: '', body: '' });
  const create = async ({ name, startsAt }: Record<'name' | 'startsAt', string>): Promise<void> => {
    const request = {
      ...{ name, game: screens.id, options: unsent, rounds, tableSize, final, breakSeconds, checkInSeconds },
      startsAt: startsAt ? new Date(startsAt).toISOString() : null,
      settings: { visibility: isPublic ? ('public' as const) : ('private' as const), accountsOnly, wordFilter },
    };
    const body = JSON.stringify(request);
    if (body !== sent.current.body) sent.current = { id: newCommandId(), body };
    router.replace(tournamentPath(await api().tournaments.create({ ...request, id: sent.current.id })));
    discard();
  };
  const form = useForm({ name: '', startsAt: '' }, create, 'new-tournament');

  return (
    <>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        {/* The game's own form is outside this one, where Enter in its fields sends nothing. */}
        <form id={formId} {...form.props} className={PANEL}>
          <TextField
            label="Name"
            dir="auto"
            placeholder="Thursday club night"
            autoComplete="off"
            {...form.field('name')}
          />
          <Segmented<string>
            label="Game"
            choices={GAMES.map(({ id, title }) => ({ value: id, label: title }))}
            value={screens.id}
            onChange={(game) => set({ game })}
          />
          <Segmented
            label="Rounds of the tournament"
            hint="Everyone plays one game in each."
            choices={counts(1, MAX_TOURNAMENT_ROUNDS)}
            value={rounds}
            onChange={(value) => set({ rounds: value })}
          />
          <Segmented
            label="Most at a table"
            hint={
              tableSize === 2 ? 'An odd field has one table of three.' : 'Tables are evened out, so nobody sits out.'
            }
            choices={counts(screens.minSeats, screens.maxSeats)}
            value={tableSize}
            onChange={(value) => set({ tableSize: value })}
          />
          <Toggle
            label="A final"
            hint={`The best ${tableSize} play one more game for the top places.`}
            checked={final}
            onChange={(on) => set({ final: on })}
          />
          <Segmented
            label="Break between rounds"
            choices={times(10, 30, 60, 120, 300)}
            value={breakSeconds}
            onChange={(value) => set({ breakSeconds: value })}
          />
          <Segmented
            label="Wait for latecomers"
            hint="A table starts as soon as everyone is at it."
            choices={times(15, 30, 60, 120)}
            value={checkInSeconds}
            onChange={(value) => set({ checkInSeconds: value })}
          />
          <TextField
            label="Start by itself at (optional)"
            hint="In your own time zone. Otherwise you start it."
            type="datetime-local"
            max="8999-12-31T23:59"
            {...form.field('startsAt')}
          />
        </form>
        <div className="grid grid-cols-1 gap-5">
          <section className={PANEL}>
            <h2 className="text-xl">In each game</h2>
            <GameRules key={screens.id} {...{ screens, tableSize, unsent }} onChange={changeOptions} />
          </section>
          <section className={PANEL}>
            <h2 className="text-xl">Who can enter</h2>
            <Toggle
              label="Public tournament"
              hint="Listed for anyone to enter. Otherwise they need your link or code."
              checked={isPublic}
              onChange={(on) => set({ isPublic: on, wordFilter: on || wordFilter })}
            />
            <Toggle
              label="Accounts only"
              hint="No guests."
              checked={accountsOnly}
              onChange={(on) => set({ accountsOnly: on })}
            />
            <Toggle
              label="Word filter"
              hint="Masks rude words, in the standings and at every table."
              checked={wordFilter}
              onChange={(on) => set({ wordFilter: on })}
            />
          </section>
        </div>
      </div>
      <ActionBar>
        <Submit of={form} form={formId} size="lg" icon={Trophy}>
          Open it for entries
        </Submit>
      </ActionBar>
    </>
  );
}
