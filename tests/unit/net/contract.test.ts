import { broadcastChannelTransport, Simulation, webSocketTransport } from 'halfspace/net';
import { describe } from 'vitest';
import { realNetwork, transportContract } from '../../support/transport-contract.ts';
import { start } from '../node/loopback.ts';
import { BAD, TOPOLOGIES } from './people.ts';

function simulated(options) {
  const network = new Simulation(options);
  return {
    enter: (name, room) => network.enter(name, { room }).room,
    async until(check) {
      const deadline = network.now + 60;
      for (;;) {
        try {
          return check();
        } catch (error) {
          if (network.now > deadline) throw error;
        }
        network.run(0.25);
        await new Promise(setImmediate);
      }
    },
  };
}

describe.each(TOPOLOGIES)('a bad simulated %s', (topology) => {
  transportContract(() => simulated({ topology, ...BAD }));
});

describe('a bad simulated relay over TCP', () => {
  transportContract(() => simulated({ ...BAD, tcp: true }));
});

describe('BroadcastChannel', () => {
  transportContract(() => realNetwork(broadcastChannelTransport()));
});

describe('a WebSocket relay', () => {
  transportContract(async () => realNetwork(webSocketTransport((await start()).url)));
});
