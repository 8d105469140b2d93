import type { ReactNode } from 'react';
import { NameForm } from '../session/name-form';
import { Page } from '../site/page';
import { CodeTiles } from './code-tiles';

interface NamePromptProps {
  code: string | null;
  onName: (name: string) => Promise<void>;
}

/** What someone without a name sees of a link to a table. */
export function NamePrompt({ code, onName }: NamePromptProps): ReactNode {
  return (
    <Page width="narrow">
      <div className="my-auto grid animate-rise grid-cols-1 gap-5">
        <div className="felt grid grid-cols-1 justify-items-center gap-3 px-4 py-8 text-center">
          <p className="eyebrow">You are invited</p>
          <h1 className="text-3xl">Pull up a chair</h1>
          {code && <CodeTiles code={code} />}
        </div>
        <div className="panel p-5">
          <NameForm action={code ? 'Sit down' : 'Come in'} onName={onName} />
          <p className="mt-4 text-center text-sm text-muted">
            No sign-up. If the game has begun, you can watch, and ask for a seat in the next.
          </p>
        </div>
      </div>
    </Page>
  );
}
