import { networkOf } from './sender.js';

it.each([
  ['192.0.2.7', '192.0.2.7'],
  ['192.0.2.7:51000', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:DB8:0:1:aaaa:bbbb:cccc:dddd', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::5]:51000', '2001:db8:0:1::/64'],
  ['fe80::1%eth0', 'fe80::/64'],
  ['not an address', 'unknown'],
])('counts %s as %s', (address, network) => expect(networkOf(address)).toBe(network));
