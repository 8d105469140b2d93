import type { ContactChange } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { store } from '../api/query-client';
import { tablemateQueries } from '../api/tablemate-queries';
import { Loaded } from '../ui/loaded';
import { Toggle } from '../ui/toggle';
import { attempt } from '../ui/use-action';
import { AccountSection } from './section';

const change = (wanted: ContactChange): void =>
  void attempt(async () => store(tablemateQueries.settings, await api().tablemates.changeSettings(wanted)));

export function TablemateSwitches(): ReactNode {
  return (
    <AccountSection id="tablemates" title="Tablemates" lead="Those who have played with you in the last month.">
      <Loaded query={useQuery(tablemateQueries.settings)}>
        {({ invitations, seenOnline }) => (
          <>
            <Toggle
              label="Take invitations"
              hint="They can invite you to a table. It arrives in your inbox."
              checked={invitations}
              onChange={(on) => change({ invitations: on })}
            />
            <Toggle
              label="Show when I am online"
              hint="They see that you have the site open, and no more."
              checked={seenOnline}
              onChange={(on) => change({ seenOnline: on })}
            />
          </>
        )}
      </Loaded>
    </AccountSection>
  );
}
