// The clients of one trial, each given its next pose twenty times a second.

import type { Vec3 } from '../../../dist/math/index.js';
import type { PeerPose } from '../../../dist/net/index.js';
import type { Walks } from './walks.ts';

/** Poses that each client is given in a second, and ticks of each server. */
export const TICK_RATE = 20;

/** Clients take turns within a tick, as those on separate machines would. */
const PHASES = 10;

/** These few clients decode all that they get. To have all do so would swamp this process. */
const WATCHERS = 8;

const JOINING_AT_ONCE = 20;

/** What the clients add to. */
export interface Tally {
  bytes: number;
  poses: number;
  /** Milliseconds from a move to its arrival at a watcher, where the engine stamps its moves. */
  delays: number[];
  /** Connections that were lost. */
  dropped: number;
}

export interface Client {
  move(pose: PeerPose): void;
  /** For a watcher: the number and the shown position of everyone in sight. */
  seen?(): [person: number, position: Vec3][];
  close(): void;
}

export interface Engine {
  name: string;
  /** The arguments of server.ts. */
  server: string[];
  join(url: string, person: number, watching: boolean, tally: Tally): Promise<Client>;
}

export const seconds = () => performance.now() / 1000;

export class Crowd {
  readonly tally: Tally = { bytes: 0, poses: 0, delays: [], dropped: 0 };
  readonly watchers: Client[] = [];
  readonly #clients: Client[] = [];
  readonly #engine: Engine;
  readonly #people: number;
  readonly #walks: Walks;
  readonly #timer = setInterval(() => this.#givePoses(), 1000 / TICK_RATE / PHASES);
  #walkingSince: number | undefined;
  #phase = 0;

  constructor(engine: Engine, people: number, walks: Walks) {
    this.#engine = engine;
    this.#people = people;
    this.#walks = walks;
  }

  /** Seconds into the walks. */
  get time(): number {
    return this.#walkingSince === undefined ? 0 : seconds() - this.#walkingSince;
  }

  async join(url: string): Promise<void> {
    const clients = this.#clients;
    const join = async (person: number) => {
      // They are spread through the order in which a server sends, and one of them is the last.
      const watching = (person + 1) % (this.#people / WATCHERS) === 0;
      const client = await this.#engine.join(url, person, watching, this.tally);
      if (watching) this.watchers.push(client);
      return client;
    };
    while (clients.length < this.#people) {
      const batch = Array.from({ length: JOINING_AT_ONCE }, (_, index) => clients.length + index);
      clients.push(...(await Promise.all(batch.map(join))));
    }
  }

  /** Until this is called, everyone stands at the start of their walk. */
  startWalking(): void {
    this.#walkingSince = seconds();
  }

  poseOf(person: number): PeerPose {
    const pose = this.#walks(person, this.time);
    return this.#walkingSince === undefined ? { ...pose, velocity: [0, 0, 0] } : pose;
  }

  close(): void {
    clearInterval(this.#timer);
    for (const client of this.#clients) client.close();
  }

  #givePoses(): void {
    const clients = this.#clients;
    // A late timer catches up, but by no more than one whole tick.
    const due = Math.floor(seconds() * TICK_RATE * PHASES);
    for (this.#phase = Math.max(this.#phase, due - PHASES); this.#phase < due; this.#phase++) {
      for (let person = this.#phase % PHASES; person < clients.length; person += PHASES) {
        clients[person].move(this.poseOf(person));
        this.tally.poses += 1;
      }
    }
  }
}
