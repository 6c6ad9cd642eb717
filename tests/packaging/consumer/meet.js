import { join, webSocketTransport } from 'halfspace/net';
import { startRelay } from 'halfspace/node';

const relay = await startRelay();
const transport = webSocketTransport(relay.url);
const red = await join({ transport, room: 'hall', name: 'Red' });
const blue = await join({ transport, room: 'hall', name: 'Blue' });

blue.on('chat', async ({ from, name, text }) => {
  console.log(JSON.stringify({ name, text, position: blue.peers.get(from).position }));
  red.leave();
  blue.leave();
  await relay.close();
});
red.move({ position: [2, 0, 5], yaw: 0 });
red.say('Hello');
