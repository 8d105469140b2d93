import type { StaffNote } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { NotebookPen, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { recordQueries } from '../../api/record-queries';
import { useFailure } from '../../lib/use-failure';
import { IconButton } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Confirm } from '../../ui/sheet';
import { Submit } from '../../ui/submit';
import { attempt } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { Part } from '../moderation/parts';
import { ShortList } from './short-list';

export function StaffNotes({ playerId }: { playerId: string }): ReactNode {
  const listed = useQuery(recordQueries.notes(playerId));
  const failure = useFailure(listed);
  return (
    <Part title="Staff notes">
      {failure?.status === 403 ? (
        <p className="well px-4 py-3 text-sm text-muted">{failure.message}</p>
      ) : (
        <Loaded query={listed}>
          {({ notes }) => (
            <>
              {notes.length > 0 && (
                <ShortList label="Staff notes">
                  {notes.map((note) => (
                    <Note key={note.id} note={note} playerId={playerId} />
                  ))}
                </ShortList>
              )}
              <NewNote playerId={playerId} />
            </>
          )}
        </Loaded>
      )}
    </Part>
  );
}

function Note({ note: { id, by, text, at, canRemove }, playerId }: { note: StaffNote; playerId: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    await api().records.removeNote(playerId, id);
    invalidate(recordQueries.notes(playerId));
  };
  return (
    <li className="well flex items-start gap-2 px-3 py-2.5 text-sm">
      <div className="min-w-0 flex-1">
        <UserText text={text} />
        <p className="mt-1 text-xs wrap-anywhere text-muted">
          <bdi>{by.name}</bdi>, <When at={at} />
        </p>
      </div>
      {canRemove && (
        <IconButton
          icon={Trash2}
          label="Remove this note"
          className="-m-1.5 text-muted"
          onClick={() => setAsking(true)}
        />
      )}
      {isAsking && (
        <Confirm
          title="Remove this note?"
          action="Remove it"
          onConfirm={() => void attempt(remove)}
          onClose={() => setAsking(false)}
        >
          Its words go for good. The staff log keeps that you removed a note.
        </Confirm>
      )}
    </li>
  );
}

function NewNote({ playerId }: { playerId: string }): ReactNode {
  const add = async ({ text }: { text: string }): Promise<void> => {
    await api().records.addNote(playerId, text);
    invalidate(recordQueries.notes(playerId));
  };
  const form = useForm({ text: '' }, add, `staff-note ${playerId}`);
  const text = form.field('text');
  return (
    <form {...form.props} className="grid grid-cols-1 gap-2">
      <TextArea
        label="A new note"
        hideLabel
        placeholder="A note for other staff. The player never reads it."
        rows={2}
        dir="auto"
        {...text}
      />
      {text.value.trim() && (
        <Submit of={form} tone="felt" size="sm" icon={NotebookPen} className="justify-self-start">
          Add the note
        </Submit>
      )}
    </form>
  );
}
