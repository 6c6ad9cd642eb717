// One engine's server in a process of its own, and a crowd of clients in this one, on loopback.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { v3, type Vec3 } from '../../../dist/math/index.js';
import type { PeerPose } from '../../../dist/net/index.js';
import type { Measurement } from '../../harness.ts';
import type { Walks } from './walks.ts';

/** Poses that each client is given in a second, and ticks of each server. */
export const TICK_RATE = 20;

/** Clients take turns within a tick, as those on separate machines would. */
const PHASES = 10;

/** These few clients decode all that they get. To have all do so would swamp this process. */
const WATCHERS = 4;

const JOINING_AT_ONCE = 20;
const WARM_UP_SECONDS = 4;
const ROUNDS = 5;
const ROUND_SECONDS = 2;

/** What the clients add to as messages reach them. */
export interface Tally {
  bytes: number;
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

const seconds = () => performance.now() / 1000;
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function trial(engine: Engine, people: number, walks: Walks): Promise<Measurement[]> {
  const server = fork(new URL('server.ts', import.meta.url), engine.server);
  const reply = async () =>
    (await once(server, 'message', { signal: AbortSignal.timeout(60_000) }))[0];
  const cpuSeconds = () => server.send('cpu') && reply();
  const clients: Client[] = [];
  const tally: Tally = { bytes: 0, delays: [], dropped: 0 };

  const start = seconds();
  let phase = 0;
  let phasesRun = 0;
  const walking = setInterval(
    () => {
      // A late timer catches up, but by no more than one whole tick.
      const due = Math.floor((seconds() - start) * TICK_RATE * PHASES);
      for (phase = Math.max(phase, due - PHASES); phase < due; phase++) {
        phasesRun += 1;
        for (let person = phase % PHASES; person < clients.length; person += PHASES) {
          clients[person].move(walks(person, seconds()));
        }
      }
    },
    1000 / TICK_RATE / PHASES,
  );

  try {
    const url: string = await reply();
    while (clients.length < people) {
      const batch = Array.from({ length: JOINING_AT_ONCE }, (_, index) => clients.length + index);
      const join = (person: number) =>
        engine.join(url, person, person % (people / WATCHERS) === 0, tally);
      clients.push(...(await Promise.all(batch.map(join))));
    }
    await sleep(WARM_UP_SECONDS * 1000);

    const rounds: Record<string, number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      Object.assign(tally, { bytes: 0, delays: [] });
      const cpuBefore = await cpuSeconds();
      const began = seconds();
      phasesRun = 0;
      const errors: number[] = [];
      let looks = 0;
      for (; seconds() - began < ROUND_SECONDS; looks++) {
        await sleep(70);
        for (const [person, shown] of clients.flatMap((client) => client.seen?.() ?? [])) {
          errors.push(v3.distance(shown, walks(person, seconds()).position));
        }
      }
      const cpu = (await cpuSeconds()) - cpuBefore;
      const elapsed = seconds() - began;
      rounds.push({
        'Bytes to each client|B/s': tally.bytes / people / elapsed,
        "The server's CPU|% of a core": (100 * cpu) / elapsed,
        'Mean error in position|cm': 100 * mean(errors),
        '99th percentile of error in position|cm': 100 * quantile(errors, 0.99),
        // Below the tick rate, the machine was too busy and the other figures mean little.
        'Poses given to each client|a second': phasesRun / PHASES / elapsed,
        'People in sight|people': errors.length / looks / WATCHERS,
        ...(tally.delays.length > 0 && {
          '99th percentile of delay|ms': quantile(tally.delays, 0.99),
        }),
      });
    }
    if (tally.dropped > 0) throw new Error(`${engine.name} dropped ${tally.dropped} clients.`);
    return Object.keys(rounds[0]).map((key) => {
      const [group, unit] = key.split('|');
      const values = rounds.map((round) => Number(round[key].toPrecision(4)));
      const [min, median, max] = [0, 0.5, 1].map((share) => quantile(values, share));
      const crowd = { case: `${people} people`, size: people };
      return { group, ...crowd, engine: engine.name, unit, median, min, max };
    });
  } finally {
    clearInterval(walking);
    for (const client of clients) client.close();
    server.kill('SIGKILL');
  }
}
