import { seededRandom } from 'halfspace/math';
import type { Clock, Simulation } from 'halfspace/net';
import { RoomLink } from 'halfspace/walkthrough';

export const ROOM = 'school';
export const FRAME = 1 / 60;

/** A machine that is on its way into the room. The network must run for it to get there. */
export interface Arrival {
  clock: Clock;
  link?: RoomLink;
}

export function setOut(network: Simulation, name: string, clockAhead = 0): Arrival {
  // A machine comes with a room of its own, and a link has to make its own.
  const { transport, clock, room: spare } = network.join(name, { clockAhead, room: name });
  spare.leave();
  const arrival: Arrival = { clock };
  const random = seededRandom(name.codePointAt(0)!);
  const knock = () =>
    RoomLink.join({ transport, clock, random, room: ROOM, name }).then(
      (link) => void (arrival.link = link),
      // On a bad enough network, the first attempt may time out.
      (): void => void knock(),
    );
  void knock();
  return arrival;
}

/** Lets the promises of a `RoomLink.join` that has been answered run their course. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 4; turn++) await Promise.resolve();
}

/** Runs the network until a new machine is in the room. */
export async function arrive(network: Simulation, name: string, clockAhead = 0) {
  const arrival = setOut(network, name, clockAhead);
  const deadline = network.now + 60;
  while (!arrival.link) {
    if (network.now > deadline) throw new Error(`${name} could not get into the room.`);
    network.run(FRAME);
    await settle();
  }
  return { link: arrival.link, clock: arrival.clock };
}
