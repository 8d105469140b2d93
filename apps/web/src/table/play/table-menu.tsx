import { Copy, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TableCases } from '../../disputes/table-cases';
import { InboxButton } from '../../inbox/inbox-button';
import { listOfNames } from '../../lib/words';
import { ReportButton } from '../../moderation/report-button';
import { tableName } from '../../tournament-parts/words';
import { Button } from '../../ui/button';
import { Confirm, Sheet } from '../../ui/sheet';
import { Toggle } from '../../ui/toggle';
import { StandingsLink } from '../arranged/standings-link';
import { BigScreenLink } from '../big-screen-link';
import { BlockButton } from '../block-button';
import { CallTimeNotice } from '../call-time';
import { copyLink } from '../invite';
import { ClaimHostNotice } from '../notices';
import { SeatList } from '../seat-list';
import { isFromQueue, isHost, isPresent, ownSeat, type Table } from '../table';
import { useTableLink } from '../use-table-link';
import { ClockControls } from './clock-controls';
import { describeTurnAlert } from './turn-alert';

interface TableMenuProps {
  table: Table;
  alertOn: boolean;
  onAlert: (on: boolean) => void;
  onClose: () => void;
}

export function TableMenu({ table, alertOn, onAlert, onClose }: TableMenuProps): ReactNode {
  const { view, screens, presence, send, code } = table;
  const [leaving, setLeaving] = useState(false);
  // The rated queue takes nobody back who still has a seat to return to.
  const mayLeave = isPresent(view) || (isFromQueue(view) && ownSeat(view)?.away === 'idle');
  const leave = async (): Promise<void> => {
    if (await send({ type: 'LeaveGame' })) onClose();
  };

  return (
    <Sheet title={tableName(table.tournament, view.id) ?? 'This table'} onClose={onClose}>
      <div className="grid grid-cols-1 gap-5">
        <ClaimHostNotice table={table} waitMs={0} />
        {isHost(view) && !view.hold && <ClockControls table={table} onExpired={onClose} />}
        {!isHost(view) && <CallTimeNotice table={table} inMenu />}
        <section className="grid grid-cols-1 gap-2">
          <h3 className="eyebrow">Players</h3>
          <SeatList table={table} />
          {presence && presence.spectators.length > 0 && (
            <p className="text-sm wrap-anywhere text-muted">Watching: {listOfNames(presence.spectators)}</p>
          )}
        </section>
        {view.you !== null && (
          <Toggle label="Turn alert" hint={describeTurnAlert()} checked={alertOn} onChange={onAlert} />
        )}
        <div className="grid gap-3">
          <StandingsLink view={view} tone="felt" />
          <InboxButton />
          {code && <CopyLink code={code} />}
          {code && <BigScreenLink code={code} />}
          <TableCases view={view} />
          <BlockButton view={view} />
          <ReportButton gameId={view.id} />
          {mayLeave && (
            <Button tone="ghost" icon={LogOut} onClick={() => setLeaving(true)}>
              Leave the game
            </Button>
          )}
        </div>
      </div>
      {leaving && (
        <Confirm
          title="Leave the game?"
          action="Leave"
          onConfirm={() => void leave()}
          onClose={() => setLeaving(false)}
        >
          If you leave, {screens.onLeaving} You can take your seat back, but you rank last if you are still away at the
          end.{view.rated && ' This game is rated, so that counts as a loss.'}
        </Confirm>
      )}
    </Sheet>
  );
}

function CopyLink({ code }: { code: string }): ReactNode {
  const link = useTableLink(code);
  return (
    <Button tone="felt" icon={Copy} onClick={() => void copyLink(link)}>
      Copy the link to table {code}
    </Button>
  );
}
