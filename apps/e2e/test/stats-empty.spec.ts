import { BluffhouseClient } from '@bluffhouse/client';
import { PASSWORD } from './support/accounts.js';
import { expectAccessible } from './support/axe.js';
import { enter, heading, seeLeaderboards } from './support/stats.js';
import { expect, test } from './support/visitors.js';

// Settings of its own give the file a server of its own, on which nobody has played.
test.use({ settings: { BOT_DELAY_MS: '1' } });

test('before any game, the leaderboards and your own page say so', async ({ newVisitor, server }) => {
  const [ann, stranger] = [await newVisitor(), await newVisitor()];
  await new BluffhouseClient({ baseUrl: server.url }).account.signUp({
    username: 'stats-ann',
    name: 'Ann',
    password: PASSWORD,
  });
  await seeLeaderboards(stranger);
  await expect(stranger.getByText('It takes 5 rated games to be listed.')).toBeVisible();
  await expectAccessible(stranger);
  await enter(ann, 'stats-ann', '/stats/');
  await ann.getByRole('link', { name: 'Your stats' }).click();
  await expect(heading(ann, 'No games of Liar’s Dice yet')).toBeVisible();
  await expectAccessible(ann);
});
