// Relays joined through a real nats-server on loopback.

import { spawnSync } from 'node:child_process';
import { join, webSocketTransport } from 'halfspace/net';
import { startRelay } from 'halfspace/node';
import { describe, expect, test } from 'vitest';
import { launch, serve } from '../support/commands.ts';
import {
  eventually,
  realNetwork,
  transportContract,
  watched,
} from '../support/transport-contract.ts';
import { start } from '../unit/node/loopback.ts';

// Debian puts it in a folder that is on the path of root alone.
const program = ['nats-server', '/usr/sbin/nats-server'].find(
  (name) => !spawnSync(name, ['-v']).error,
);

async function startNats(port = '-1', ...flags) {
  const server = launch(program, ['-a', '127.0.0.1', '-p', port, ...flags]);
  const [, bound] = await server.prints(/client connections on 127\.0\.0\.1:(\d+)[^]*is ready/);
  const stop = () => server.child.kill('SIGKILL') && server.exited;
  return { port: bound, url: `nats://127.0.0.1:${bound}`, stop };
}

const enter = async (transport, name) => watched(await join({ transport, room: 'hall', name }));

async function twoRelays(nats) {
  const relays = [await start({ nats }), await start({ nats })];
  return relays.map(({ url }) => webSocketTransport(url));
}

describe.skipIf(!program && process.env.CI !== 'true')('NATS', () => {
  transportContract(async () => realNetwork(...(await twoRelays((await startNats()).url))));

  test("a killed relay's people return through another with no double, or vanish", async () => {
    const { url: nats } = await startNats();
    const doomed = await serve('--nats', nats);
    const near = webSocketTransport((await start({ nats })).url);
    const far = webSocketTransport(doomed.url);
    let route = far;
    const balanced = { address: 'a balancer', connect: (...args) => route.connect(...args) };
    const blue = await enter(near, 'Blue');
    const red = await enter(balanced, 'Red');
    await enter(far, 'Green');
    red.move({ position: [1, 2, 3], yaw: 0 });
    await eventually(() => expect(blue.peers.size).toBe(2));
    let most = 0;
    blue.on('join', () => (most = Math.max(most, blue.peers.size)));

    route = near;
    doomed.child.kill('SIGKILL');
    await eventually(() => {
      expect([...blue.peers.values()]).toMatchObject([{ id: red.id, position: [1, 2, 3] }]);
    });
    expect(most).toBe(2);
  });

  test('a restart of NATS heals, and what was said meanwhile arrives once', async () => {
    const nats = await startNats();
    const [first, second] = await twoRelays(nats.url);
    const red = await enter(first, 'Red');
    const blue = await enter(second, 'Blue');
    await eventually(() => expect(blue.peers.size).toBe(1));
    await nats.stop();
    red.say('Meanwhile');
    red.move({ position: [4, 5, 6], yaw: 0 });
    await eventually(() => expect(blue.peers.size).toBe(0));
    await startNats(nats.port);
    red.say('After');
    await eventually(() => {
      expect(blue.lines).toEqual(['Meanwhile', 'After']);
      expect(blue.peers.get(red.id)?.position).toEqual([4, 5, 6]);
    });
  });

  test('SIGTERM closes a relay cleanly, and the other relays hear of it', async () => {
    const { url: nats } = await startNats();
    const server = await serve('--nats', nats);
    const blue = await enter(webSocketTransport((await start({ nats })).url), 'Blue');
    await enter(webSocketTransport(server.url), 'Red');
    await eventually(() => expect(blue.peers.size).toBe(1));
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
    await expect.poll(() => blue.peers.size, { timeout: 5000 }).toBe(0);
  });

  test('a password in the address is used, and is left out of messages', async () => {
    const { port, stop } = await startNats('-1', '--user', 'relay', '--pass', 'p@ss');
    const nats = `nats://relay:p%40ss@127.0.0.1:${port}`;
    await (await startRelay({ nats })).close();
    await stop();
    await expect(startRelay({ nats })).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining(`NATS at nats://127.0.0.1:${port} (`),
    });
  });
});
