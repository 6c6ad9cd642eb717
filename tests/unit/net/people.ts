// People on a simulated network, with a record of what they hear.

import { v3 } from 'halfspace/math';
import { Simulation } from 'halfspace/net';

export const TOPOLOGIES = ['relay', 'mesh', 'broadcast', 'multicast'];

/** The conditions under which a room must still agree. */
export const BAD = { delay: 0.2, jitter: 0.05, loss: 0.2, duplication: 0.05, reordering: 0.02 };

export function record(machine) {
  const { room } = machine;
  const person = Object.assign(room, { machine, lines: [], events: [] });
  room.on('chat', ({ text }) => person.lines.push(text));
  room.on('join', ({ name }) => person.events.push(`join ${name}`));
  room.on('leave', ({ name }) => person.events.push(`leave ${name}`));
  return person;
}

/** A network on which these people have met. */
export function meet(options, names = ['Red', 'Blue'], optionsFor = (_name) => ({})) {
  const network = new Simulation(options);
  const people = names.map((name) => record(network.enter(name, optionsFor(name))));
  network.run(5);
  for (const person of people) person.events.length = 0;
  const enter = (name, machineOptions = {}) => record(network.enter(name, machineOptions));
  return { network, people, enter, red: people[0], blue: people[1] };
}

export const numbered = (count, prefix = '') => Array.from({ length: count }, (_, n) => prefix + n);

export const namesSeenBy = (room) => [...room.peers.values()].map(({ name }) => name).sort();

export const errorOf = (viewer, id, truth) => v3.distance(viewer.peers.get(id).position, truth);

/** Runs round a circle of 4 m at 5 m/s. */
export function circling(time) {
  const angle = (time * 5) / 4;
  return {
    position: [4 * Math.cos(angle), 0, 4 * Math.sin(angle)],
    yaw: -angle,
    velocity: [-5 * Math.sin(angle), 0, 5 * Math.cos(angle)],
  };
}
