import { join, webSocketTransport } from 'halfspace/net';
import { startRelay } from 'halfspace/node';
import { expect, onTestFinished, test, vi } from 'vitest';

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

async function start(options?) {
  const relay = await startRelay(options);
  onTestFinished(() => relay.close());
  return relay;
}

async function enter(url, name, room = 'hall') {
  const joined = await join({ transport: webSocketTransport(url), room, name });
  onTestFinished(() => joined.leave());
  const lines = [];
  joined.on('chat', ({ text }) => lines.push(text));
  return Object.assign(joined, { lines });
}

test('two people meet, move and talk through a relay on loopback', async () => {
  const relay = await start();
  expect(relay.url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/relay$/);
  const red = await enter(relay.url, 'Red');
  const blue = await enter(relay.url, 'Blue');
  red.move({ position: [1, 2, 3], yaw: 0.5 });
  red.say('Hello');
  await eventually(() => {
    expect(blue.peers.get(red.id)).toMatchObject({ name: 'Red', position: [1, 2, 3], yaw: 0.5 });
    expect(blue.lines).toEqual(['Hello']);
  });
  red.leave();
  await eventually(() => expect(blue.peers.size).toBe(0));
});
