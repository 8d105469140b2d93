import type { PlayRecord, StaffNotes } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { newCommandId } from './random.js';

const recordPath = (playerId: string, rest: string): string => `/admin/players/${encodeURIComponent(playerId)}${rest}`;

/** For staff: how a player has played, and what staff have noted about them. */
export class StaffRecordsApi {
  constructor(private readonly http: Http) {}

  play(playerId: string): Promise<PlayRecord> {
    return this.http.request({ method: 'GET', path: recordPath(playerId, '/play') });
  }

  notes(playerId: string): Promise<StaffNotes> {
    return this.http.request({ method: 'GET', path: recordPath(playerId, '/notes') });
  }

  addNote(playerId: string, text: string): Promise<void> {
    const body = { id: newCommandId(), text };
    return this.http.request({ method: 'POST', path: recordPath(playerId, '/notes'), body, repeatable: true });
  }

  removeNote(playerId: string, noteId: string): Promise<void> {
    const path = recordPath(playerId, `/notes/${encodeURIComponent(noteId)}`);
    return this.http.request({ method: 'DELETE', path, repeatable: true });
  }
}
