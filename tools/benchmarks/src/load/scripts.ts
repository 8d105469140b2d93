// The benchmark's own child processes: the load and the peers.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';

export interface Script<Request> {
  readonly pid: number;
  /** Its first message. */
  readonly hello: unknown;
  ask<Answer = unknown>(request: Request): Promise<Answer>;
  readonly stop: () => Promise<unknown>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Forks a script, and waits for its first message. */
export async function startScript<Request extends object = never>(
  script: URL,
  env: NodeJS.ProcessEnv = {},
): Promise<Script<Request>> {
  const child = fork(script, {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  running.add(child);
  const exited = once(child, 'exit').finally(() => running.delete(child));
  // Rejects when the child ends, so that nobody waits for a dead one.
  const failure = exited.then(([code, signal]) => {
    throw new Error(`${basename(script.pathname)} ended with ${code ?? signal}.`);
  });
  const reply = async <Answer>(): Promise<Answer> =>
    (await Promise.race([once(child, 'message'), failure]))[0] as Answer;
  return {
    pid: child.pid as number,
    hello: await reply(),
    ask: (request) => (child.send(request, () => undefined), reply()),
    stop: () => (child.kill('SIGKILL'), exited),
  };
}
