import type { ReactNode } from 'react';
import type { Rule } from '../games/registry';
import type { Table } from './table';

export function RulesList({ table: { view, screens } }: { table: Table }): ReactNode {
  const names = view.seats.map(({ name }) => name);
  return <Rules rules={screens.rulesInForce(view.options, names.length, names)} />;
}

export function Rules({ rules }: { rules: readonly Rule[] }): ReactNode {
  return (
    <dl className="grid gap-2.5">
      {rules.map(({ name, detail }) => (
        <div key={name} className="border-l-2 border-brass-500 pl-3">
          <dt className="font-medium">{name}</dt>
          <dd className="text-sm leading-snug wrap-anywhere text-muted">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
