// The program at the end of the lesson on meeting, with the exercise's solution, in a real room.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { v3 } from 'halfspace/math';
import { join, webSocketTransport } from 'halfspace/net';
import { expect, startSite, test } from '../support/site.ts';

const read = (name) => readFileSync(`src/content/docs/school/${name}`, 'utf8');

test('the lesson’s follower comes to whoever is in the lobby', async () => {
  const [, program] = read('meet.mdx').match(/```js\n(.*?)```/s);
  const [, solution] = read('follow.exercise.ts').match(/solution: `(.*?)`/s);
  const site = await startSite();
  const transport = webSocketTransport(`${site.url.replace('http', 'ws')}relay`);
  const room = await join({ transport, room: 'lobby', name: 'Ada' });
  const code = ['--input-type=module', '--eval', program + solution];
  const bot = spawn(process.execPath, [...code, 'follower.mjs', site.url], { stdio: 'inherit' });
  const exited = once(bot, 'exit');
  try {
    for (const position of [
      [0, 0, -7],
      [0, 0, 3],
    ]) {
      room.move({ position, yaw: 0 });
      const isAtHeel = (peer) =>
        Math.abs(v3.distance(peer.position, position) - 2) < 0.6 && v3.length(peer.velocity) === 0;
      await expect.poll(() => [...room.peers.values()].some(isAtHeel)).toBe(true);
    }
  } finally {
    bot.kill();
    room.leave();
    await Promise.all([exited, site.close()]);
  }
});
