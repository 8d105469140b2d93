'use client';

import { MAX_NAME_LENGTH, type BotAccount } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { invalidate } from '../api/query-client';
import { signInQueries } from '../api/sign-in-queries';
import { isolated } from '../lib/words';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { NewKey } from '../ui/new-key';
import { Confirm } from '../ui/sheet';
import { attempt } from '../ui/use-action';
import { useForm } from '../ui/use-form';
import { When } from '../ui/when';
import { AccountSection } from './section';

const ACTS = {
  newKey: { label: 'New key', title: 'Make a new key for', warning: 'Any key that it has stops working at once.' },
  revokeKey: { label: 'Revoke key', title: 'Revoke the key of', warning: 'It cannot play until you make a new key.' },
  erase: {
    label: 'Erase',
    title: 'Erase',
    warning: 'Its name and all that it wrote go for good. Its games stay for the others.',
  },
};
type Act = keyof typeof ACTS;

function Bot({ bot: { name, key }, onAct }: { bot: BotAccount; onAct: (act: Act) => void }): ReactNode {
  const acts: Act[] = key ? ['newKey', 'revokeKey', 'erase'] : ['newKey', 'erase'];
  return (
    <li className="well grid grid-cols-[auto_minmax(0,1fr)] items-center gap-2.5 p-3">
      <Avatar name={name} className="text-sm" />
      <p className="leading-tight wrap-anywhere">
        <bdi className="font-medium">{name}</bdi>
        <span className="mt-0.5 block text-sm text-muted">
          {key ? 'Last active ' : 'It has no key.'}
          {key && <When at={key.lastUsedAt} />}
        </span>
      </p>
      <div className="col-span-2 flex flex-wrap gap-2">
        {acts.map((act) => (
          <Button key={act} tone="felt" size="sm" aria-label={`${ACTS[act].label}: ${name}`} onClick={() => onAct(act)}>
            {ACTS[act].label}
          </Button>
        ))}
      </div>
    </li>
  );
}

export function BotsSection(): ReactNode {
  const listed = useQuery(signInQueries.bots);
  const [made, setMade] = useState<{ playerId: string; name: string; key: string } | null>(null);
  const [asked, setAsked] = useState<{ bot: BotAccount; act: Act } | null>(null);
  const form = useForm({ name: '' }, async ({ name }, reset) => {
    setMade({ name, ...(await api().bots.create(name)) });
    reset();
    invalidate(signInQueries.bots);
  });
  const carryOut = async ({ playerId, name }: BotAccount, act: Act): Promise<void> => {
    const answer = await api().bots[act](playerId);
    if (answer) setMade({ name, ...answer });
    else if (made?.playerId === playerId) setMade(null);
    invalidate(signInQueries.bots);
  };
  const field = form.field('name');
  const add = (
    <Button type="submit" tone="felt" busy={form.busy} className="shrink-0">
      Make it
    </Button>
  );
  return (
    <AccountSection
      title="Bots"
      lead="Accounts for programs that you write. Each is marked as a bot, its games are not rated, and you answer for it."
    >
      {made && <NewKey key={made.key} of={made.name} value={made.key} onDone={() => setMade(null)} />}
      <Loaded query={listed}>
        {(bots) =>
          bots.length > 0 && (
            <ul aria-label="Your bots" className="grid grid-cols-1 gap-2">
              {bots.map((bot) => (
                <Bot key={bot.playerId} bot={bot} onAct={(act) => setAsked({ bot, act })} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {!made && (
        <form {...form.props}>
          <TextField
            label="A new bot"
            placeholder="What to call it"
            required
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            {...field}
            error={field.error ?? form.failure}
            after={add}
          />
        </form>
      )}
      {asked && (
        <Confirm
          title={`${ACTS[asked.act].title} ${isolated(asked.bot.name)}?`}
          action={ACTS[asked.act].label}
          onConfirm={() => void attempt(() => carryOut(asked.bot, asked.act))}
          onClose={() => setAsked(null)}
        >
          {ACTS[asked.act].warning}
        </Confirm>
      )}
    </AccountSection>
  );
}
