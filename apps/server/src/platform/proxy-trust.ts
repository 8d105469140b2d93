import proxyAddr from '@fastify/proxy-addr';

/** Whether the hop with this address, counted from the server outwards, is one of the operator's proxies. */
export type ProxyTrust = (address: string, hop: number) => boolean;

/** Reads TRUST_PROXY: `off`, how many proxies stand in a row, or their addresses. Undefined if it is none of these. */
export function parseProxyTrust(setting: string): ProxyTrust | undefined {
  if (setting === 'off') return () => false;
  if (/^\d+$/.test(setting)) return setting.length === 1 ? (_address, hop) => hop < Number(setting) : undefined;
  try {
    return proxyAddr.compile(setting.split(',').map((entry) => entry.trim()));
  } catch {
    return undefined;
  }
}
