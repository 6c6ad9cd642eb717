// Who carries a line of chat, as the simulated network logged it.

import { Simulation, type Packet, type Topology } from 'halfspace/net';
import { upTo } from '../shared/lists.ts';
import { holds } from '../shared/walk.ts';

export const TOPOLOGIES: Record<Topology, string> = {
  relay: 'Relay',
  mesh: 'Mesh',
  broadcast: 'Broadcast',
  multicast: 'Multicast',
};

export interface Gathering {
  topology: Topology;
  /** Players besides Ada. */
  others: number;
  /** Machines on the same network that are not playing. */
  bystanders: number;
}

export const playersOf = (others: number) => [
  'Ada',
  ...upTo(others).map((index) => `player ${index}`),
];
export const bystandersOf = (count: number) => upTo(count).map((index) => `bystander ${index}`);

const remembered = new Map<string, Packet[]>();

/** The packets that carry chat when Ada says one line, or when everybody does. */
export function chatPackets(
  { topology, others, bystanders }: Gathering,
  everybody = false,
): Packet[] {
  const key = [topology, others, bystanders, everybody].join();
  if (!remembered.has(key)) {
    const network = new Simulation({ topology, tcp: true });
    const players = playersOf(others).map((name) => network.join(name));
    for (const name of bystandersOf(bystanders)) network.addBystander(name);
    network.run(0.5);
    for (const { room } of everybody ? players : players.slice(0, 1)) room.say('Hello');
    network.run(0.3);
    remembered.set(
      key,
      network.packets.filter((packet) => holds(packet, 'say')),
    );
  }
  return remembered.get(key)!;
}

/** Copies that the network made of one packet count as one. */
export const sendingsOf = (packets: Packet[]) => [
  ...new Set(packets.map(({ sending }) => sending)),
];

export interface Tally {
  /** Packets that any machine sends, the relay included. */
  sent: number;
  byAda: number;
  /** Packets that reach any machine, wanted or not. */
  received: number;
}

export function tallyOf(gathering: Gathering): Tally {
  const packets = chatPackets(gathering);
  return {
    byAda: sendingsOf(packets.filter(({ from }) => from === 'Ada')).length,
    sent: sendingsOf(packets).length,
    received: packets.length,
  };
}
