import postgres from 'postgres';

export interface ChannelListener {
  onMessage(payload: string): void;
  /** After a lost connection is back. Whatever was sent meanwhile was missed. */
  onGap(): void;
}

/** Listens to a Postgres NOTIFY channel, on a connection of its own, until the returned function is called. */
export async function listen(url: string, channel: string, listener: ChannelListener): Promise<() => Promise<void>> {
  const sql = postgres(url, { max: 1, connect_timeout: 10, backoff: () => 0.5, onnotice: () => undefined });
  const close = (): Promise<void> => sql.end({ timeout: 1 });
  let connections = 0;
  try {
    await sql.listen(
      channel,
      (payload) => listener.onMessage(payload),
      () => connections++ > 0 && listener.onGap(),
    );
    return close;
  } catch (error) {
    await close();
    throw error;
  }
}
