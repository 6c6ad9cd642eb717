// A bot that greets people, follows the nearest, and leaves when told "bye".
//
//     npx --no -- halfspace serve   (then open /walk/ at the address that it prints)
//     node examples/bot.mjs ws://127.0.0.1:4321/relay

import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { readBsp } from 'halfspace/bsp';
import { v3 } from 'halfspace/math';
import { join, turnBetween, webSocketTransport } from 'halfspace/net';
import { Walkthrough } from 'halfspace/walkthrough';

const FRAME = 1 / 30;
/** Metres. */
const POLITE_DISTANCE = 2;

const [url = 'ws://127.0.0.1:4321/relay'] = process.argv.slice(2);
const school = await readFile('node_modules/halfspace/build/generated/school.bsp');
const walk = new Walkthrough(readBsp(school));

const room = await join({
  transport: webSocketTransport(url),
  room: 'lobby',
  name: 'Rover',
});
console.log(`Rover is in the lobby. People there: ${room.peers.size}`);
room.on('join', ({ name }) => room.say(`Hello, ${name}! Say "bye" and I will go.`));
room.on('chat', ({ text }) => {
  if (/\bbye\b/i.test(text)) room.leave();
});

while (room.status !== 'closed') {
  const { position, yaw } = walk.snapshot;
  const [way] = [...room.peers.values()]
    .filter((peer) => peer.placed)
    .map((peer) => v3.subtract(peer.position, position))
    .sort((a, b) => v3.length(a) - v3.length(b));

  // A yaw of 0 faces -Z.
  if (way) walk.look(turnBetween(yaw, Math.atan2(-way[0], -way[2])), 0);
  const forward = way && v3.length(way) > POLITE_DISTANCE ? 1 : 0;
  room.move(walk.advance(FRAME, { forward }));
  await setTimeout(1000 * FRAME);
}
