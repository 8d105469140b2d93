import { KEY_SCOPES, MAX_KEY_NAME_LENGTH, type ApiKey, type Scope } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { signInQueries } from '../../api/sign-in-queries';
import { isolated } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { NewKey } from '../../ui/new-key';
import { Confirm, Sheet } from '../../ui/sheet';
import { Submit } from '../../ui/submit';
import { notify } from '../../ui/toasts';
import { Toggle } from '../../ui/toggle';
import { attempt } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';

const SCOPE_WORDS: Record<Scope, string> = {
  feed: 'Results and rulings, and word of new cases, reports and flags.',
  stats: 'Leaderboards, and the stats pages that any player can open.',
  overview: 'How busy the house is now.',
};

interface MadeKey {
  readonly id: string;
  readonly name: string;
  readonly key: string;
}

function KeyForm({ onMade }: { onMade: (made: MadeKey) => void }): ReactNode {
  const [scopes, setScopes] = useState<Scope[]>(['feed']);
  const form = useForm(
    { name: '' },
    async ({ name }) => onMade({ name, ...(await api().keys.create({ name, scopes })) }),
    'api key',
  );
  return (
    <form {...form.props} className="grid grid-cols-1 gap-3">
      <TextField
        label="Name"
        placeholder="League website"
        required
        data-autofocus
        autoComplete="off"
        maxLength={MAX_KEY_NAME_LENGTH}
        {...form.field('name')}
      />
      <fieldset className="grid grid-cols-1 gap-2">
        <legend className="eyebrow mb-1">What it may read</legend>
        {KEY_SCOPES.map((scope) => (
          <Toggle
            key={scope}
            label={scope}
            hint={SCOPE_WORDS[scope]}
            checked={scopes.includes(scope)}
            onChange={(isOn) => setScopes(isOn ? [...scopes, scope] : scopes.filter((each) => each !== scope))}
          />
        ))}
      </fieldset>
      <Submit of={form}>Make the key</Submit>
    </form>
  );
}

function KeyCard({ apiKey, onRevoke }: { apiKey: ApiKey; onRevoke: () => void }): ReactNode {
  const { name, scopes, madeBy, createdAt, lastUsedAt } = apiKey;
  return (
    <li className="panel grid grid-cols-[minmax(0,1fr)_auto] content-start items-start gap-2 p-4">
      <h3 className="text-lg wrap-anywhere">
        <bdi>{name}</bdi>
      </h3>
      <Button tone="felt" size="sm" aria-label={`Revoke ${name}`} onClick={onRevoke}>
        Revoke
      </Button>
      <p className="col-span-2 flex flex-wrap gap-1.5">
        {scopes.map((scope) => (
          <Badge key={scope} tone="brass">
            {scope}
          </Badge>
        ))}
      </p>
      <p className="col-span-2 text-sm text-muted">
        Made <When at={createdAt} /> by {madeBy ? <RecordLink player={madeBy} /> : 'a former admin'}.
        <span className="block">
          {lastUsedAt ? 'Last used ' : 'Not used yet.'}
          {lastUsedAt && <When at={lastUsedAt} />}
        </span>
      </p>
    </li>
  );
}

export function ApiKeysPanel(): ReactNode {
  const listed = useQuery(signInQueries.apiKeys);
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<MadeKey | null>(null);
  const [revoking, setRevoking] = useState<ApiKey | null>(null);
  const show = (key: MadeKey): void => {
    invalidate(signInQueries.apiKeys);
    setAdding(false);
    setMade(key);
  };
  const revoke = async ({ id }: ApiKey): Promise<void> => {
    await api().keys.revoke(id);
    invalidate(signInQueries.apiKeys);
    if (made?.id === id) setMade(null);
    notify('The key is revoked.', 'success');
  };
  return (
    <section aria-labelledby="api-keys" className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 id="api-keys" className="text-xl">
          API keys
        </h2>
        <Button size="sm" icon={Plus} resting={made !== null} onClick={() => setAdding(true)}>
          Make a key
        </Button>
      </div>
      {made && <NewKey of={made.name} value={made.key} onDone={() => setMade(null)} />}
      <Loaded query={listed}>
        {(keys) =>
          keys.length === 0 ? (
            <p className="well p-6 text-center text-muted">
              No keys yet. With one, a program reads only what you choose, and needs nobody’s password.
            </p>
          ) : (
            <ul aria-label="API keys" className="grid grid-cols-1 gap-3 md:grid-cols-2">
              {keys.map((key) => (
                <KeyCard key={key.id} apiKey={key} onRevoke={() => setRevoking(key)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAdding && (
        <Sheet title="A new API key" onClose={() => setAdding(false)}>
          <KeyForm onMade={show} />
        </Sheet>
      )}
      {revoking && (
        <Confirm
          title={`Revoke ${isolated(revoking.name)}?`}
          action="Revoke the key"
          onConfirm={() => void attempt(() => revoke(revoking))}
          onClose={() => setRevoking(null)}
        >
          Whatever uses it stops working at once. A key cannot be brought back.
        </Confirm>
      )}
    </section>
  );
}
