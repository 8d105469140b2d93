import type { OwnSanction } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { useAction } from '../ui/use-action';
import { UserText } from '../ui/user-text';
import { ConflictMark } from './conflict-mark';
import { Quote } from './quote';
import { SANCTION_TITLES } from './sanction-words';
import { Term } from './term';

function Consequence({ sanction: { kind, endsAt, newName } }: { sanction: OwnSanction }): ReactNode {
  const term = <Term endsAt={endsAt} />;
  switch (kind) {
    case 'mute':
      return <>You can still play, but you cannot chat, signal or change your name {term}.</>;
    case 'rated-ban':
      return <>You can still play, but your games are not rated and you are off the leaderboards {term}.</>;
    case 'rename':
      return (
        <>
          You are now <bdi className="font-semibold text-ivory">{newName}</bdi>, and the name stays {term}.
        </>
      );
    case 'hide':
      return 'Other players can no longer read it.';
    default:
      return 'If it happens again, you may be muted or banned.';
  }
}

interface SanctionNoticeProps {
  sanction: OwnSanction;
  onPutAside: () => void;
}

/** It can be put aside, as a clock may be running, but it returns at each visit until it is acknowledged. */
export function SanctionNotice({ sanction, onPutAside }: SanctionNoticeProps): ReactNode {
  const { busy, run } = useAction();
  const acknowledge = async (): Promise<void> => {
    await api().safety.acknowledge(sanction.id);
    invalidate(accountQueries.standing);
  };
  const footer = (
    <Button busy={busy} onClick={() => run(acknowledge)}>
      I understand
    </Button>
  );
  return (
    <Sheet title={SANCTION_TITLES[sanction.kind].given} onClose={onPutAside} footer={footer}>
      <div className="grid grid-cols-1 gap-3">
        {sanction.text && <Quote className="text-muted">{sanction.text}</Quote>}
        <UserText text={sanction.reason} className="text-lg" />
        <p className="text-sm text-muted">
          <Consequence sanction={sanction} />
        </p>
        <ConflictMark sanction={sanction} />
      </div>
    </Sheet>
  );
}
