import { CLOSE_CODE_BASE, type Problem, type ServerMessage } from '@bluffhouse/contracts';
import type { Caller } from '../http/auth/caller.js';
import type { Sender } from '../limits/sender.js';
import type { LiveSocket, Part } from './live-socket.js';

export function endWithProblem(socket: LiveSocket, problem: Problem): void {
  socket.pushLast({ type: 'problem', problem });
  socket.close(CLOSE_CODE_BASE + problem.status, problem.code);
}

/** One signed-in socket, and what it follows. */
export class Connection {
  /** Messages that have been received and not yet answered. */
  unanswered = 0;
  private readonly followed = new Map<string, () => void>();

  constructor(
    private readonly socket: LiveSocket,
    /** Replaced when the player's role or account changes. */
    public caller: Caller,
    readonly sender: Sender,
  ) {
    socket.once('close', () => {
      for (const topic of [...this.followed.keys()]) this.unfollow(topic);
    });
  }

  get topicCount(): number {
    return this.followed.size;
  }

  get unsentBytes(): number {
    return this.socket.unsentBytes;
  }

  push(message: ServerMessage | string): void {
    this.socket.push(message);
  }

  pushBacklog(parts: AsyncIterable<Part>): void {
    this.socket.pushBacklog(parts);
  }

  end(problem: Problem): void {
    endWithProblem(this.socket, problem);
  }

  /** `stop` is called once: when the topic is unfollowed or followed anew, or when the socket closes. */
  follow(topic: string, stop: () => void): void {
    this.unfollow(topic);
    this.followed.set(topic, stop);
  }

  /** With `stop`, only if that is still how the topic is followed. */
  unfollow(topic: string, stop = this.followed.get(topic)): void {
    if (!stop || stop !== this.followed.get(topic)) return;
    this.followed.delete(topic);
    stop();
  }
}
