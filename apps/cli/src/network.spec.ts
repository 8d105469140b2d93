import { readSettings } from '@bluffhouse/server';
import { BLUFFHOUSE } from '@bluffhouse/test-support';
import { renderUnicodeCompact } from 'uqr';
import { freshDatabase } from '../../../tools/test/database.js';
import { call, useInstallations } from '../test/support.js';
import { networkAddresses, openToNetwork } from './network.js';

const install = useInstallations('server');

describe('start --host', () => {
  it('prefers a home network to a VPN, a container bridge or a public address', () => {
    const at = (address: string, more = {}): any => [{ address, family: 'IPv4', internal: false, ...more }];
    const interfaces = {
      lo: at('127.0.0.1', { internal: true }),
      docker0: at('172.17.0.1'),
      tailscale0: at('100.64.0.7'),
      eth0: at('203.0.113.5'),
      eth1: at('169.254.3.4'),
      wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
    };
    expect(networkAddresses(interfaces)).toEqual(['192.168.1.20', '203.0.113.5', '172.17.0.1', '100.64.0.7']);
  });

  it('keeps a PUBLIC_URL, and refuses what no phone could reach', async () => {
    const open = (env, found: string[]) => openToNetwork(readSettings({ PORT: '0', ...env }), 'HOST' in env, found);
    const { settings, others } = await open({}, ['192.168.1.20', '10.0.0.2']);
    expect([settings.host, settings.publicUrl, others]).toEqual([
      '0.0.0.0',
      `http://192.168.1.20:${settings.port}`,
      [`http://10.0.0.2:${settings.port}`],
    ]);
    expect((await open({ PUBLIC_URL: 'http://den.local' }, [])).settings.publicUrl).toBe('http://den.local');
    await expect(open({}, [])).rejects.toThrow('on no network');
    await expect(open({ HOST: '127.0.0.1' }, ['10.0.0.2'])).rejects.toThrow('Unset HOST');
  });

  it("prints the address and its QR code, and gives it to the pages' links", async () => {
    const [address] = networkAddresses();
    const settings = { DATABASE_URL: await freshDatabase(), PUBLIC_URL: address ? '' : 'http://den.local' };
    const run = install().run(settings, [...BLUFFHOUSE, 'start', '--host']);
    const url = await run.address();
    const forPhones = settings.PUBLIC_URL || url.replace('127.0.0.1', address);
    expect(run.output).toContain(`${renderUnicodeCompact(forPhones, { border: 2 })}\n`);
    expect(run.output).toContain(`scan the code or open ${forPhones}\n`);
    expect((await call(url, '/site')).publicUrl).toBe(forPhones);
  });
});
