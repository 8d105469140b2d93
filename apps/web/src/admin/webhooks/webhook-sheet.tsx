import { FEED_TYPES, type FeedType, type NewWebhook, type Webhook, type WebhookFormat } from '@bluffhouse/contracts';
import { useId, useState, type ReactNode } from 'react';
import { ChoiceTile } from '../../moderation/report-form';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { Sheet } from '../../ui/sheet';
import { Toggle } from '../../ui/toggle';
import { useForm } from '../../ui/use-form';
import { FORMAT_NAMES, formatFor, typeName } from './words';

const FORMATS = (['standard', 'discord', 'slack'] as const).map((value) => ({ value, label: FORMAT_NAMES[value] }));

interface Props {
  isOpen: boolean;
  /** Without one, the sheet adds a new one. */
  webhook?: Webhook;
  save: (values: NewWebhook) => Promise<void>;
  onClose: () => void;
}

/** It stays mounted while it is closed, so that dismissing it loses nothing. An address is a secret, so is no draft. */
export function WebhookSheet({ isOpen, webhook, save, onClose }: Props): ReactNode {
  const formId = useId();
  const [chosenFormat, setFormat] = useState<WebhookFormat | undefined>(webhook?.format);
  const [types, setTypes] = useState<FeedType[]>(webhook?.types ?? ['game.finished']);
  const [takesAll, setTakesAll] = useState(webhook?.types === null);
  const formatOf = (url: string): WebhookFormat => chosenFormat ?? formatFor(url) ?? 'standard';
  const form = useForm({ url: webhook?.url ?? '' }, ({ url }) =>
    save({ url, format: formatOf(url), types: takesAll ? null : types }),
  );
  if (!isOpen) return null;
  const url = form.field('url');
  const format = formatOf(url.value);
  const footer = (
    <>
      {form.failure && <Notice tone="error">{form.failure}</Notice>}
      <Button type="submit" form={formId} busy={form.busy} disabled={!takesAll && types.length === 0}>
        {webhook ? 'Save' : 'Add it'}
      </Button>
    </>
  );
  return (
    <Sheet title={webhook ? 'Edit this webhook' : 'Add a webhook'} onClose={onClose} footer={footer}>
      <form {...form.props} id={formId} className="grid grid-cols-1 gap-4">
        <TextField
          {...url}
          label="Address"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          placeholder="https://"
          required
          data-autofocus
        />
        <Segmented
          label="Who receives it"
          choices={FORMATS}
          value={format}
          onChange={setFormat}
          hint={
            format === 'standard' ? 'Each item as signed JSON.' : 'A short message, in which a name mentions nobody.'
          }
        />
        <Toggle
          label="Send everything"
          hint="Cases, reports and flags too, which are for staff."
          checked={takesAll}
          onChange={setTakesAll}
        />
        {!takesAll && (
          <fieldset>
            <legend className="mb-1.5 text-sm font-medium">Or only these</legend>
            <div className="grid grid-cols-2 gap-1.5">
              {FEED_TYPES.map((type) => (
                <ChoiceTile
                  key={type}
                  type="checkbox"
                  checked={types.includes(type)}
                  onChange={({ target }) =>
                    setTypes(FEED_TYPES.filter((each) => (each === type ? target.checked : types.includes(each))))
                  }
                >
                  {typeName(type)}
                </ChoiceTile>
              ))}
            </div>
          </fieldset>
        )}
      </form>
    </Sheet>
  );
}
