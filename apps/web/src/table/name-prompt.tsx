import type { ReactNode } from 'react';
import { NameForm } from '../session/name-form';
import { Page } from '../site/page';
import { CodeTiles } from './code-tiles';
import type { CodeKind } from './use-table-link';

const WORDS = {
  table: {
    title: 'Pull up a chair',
    action: 'Sit down',
    note: 'No sign-up. If the game has begun, you can watch, and ask for a seat in the next.',
  },
  tournament: {
    title: 'A tournament awaits',
    action: 'Enter the tournament',
    note: 'Your name goes in the standings. If you have an account, sign in first.',
  },
};

interface NamePromptProps {
  code: string | null;
  kind?: CodeKind;
  onName: (name: string) => Promise<void>;
}

/** What someone without a name sees of a link to a table or a tournament. */
export function NamePrompt({ code, kind = 'table', onName }: NamePromptProps): ReactNode {
  const { title, action, note } = WORDS[kind];
  return (
    <Page width="narrow">
      <div className="my-auto grid animate-rise grid-cols-1 gap-5">
        <div className="felt grid grid-cols-1 justify-items-center gap-3 px-4 py-8 text-center">
          <p className="eyebrow">You are invited</p>
          <h1 className="text-3xl">{title}</h1>
          {code && <CodeTiles code={code} kind={kind} />}
        </div>
        <div className="panel p-5">
          <NameForm action={code ? action : 'Come in'} onName={onName} />
          <p className="mt-4 text-center text-sm text-muted">{note}</p>
        </div>
      </div>
    </Page>
  );
}
