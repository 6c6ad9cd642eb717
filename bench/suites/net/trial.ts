// One engine's server in a process of its own, and a crowd of clients in this one, on loopback.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { v3 } from '../../../dist/math/index.js';
import type { Measurement } from '../../harness.ts';
import { Crowd, seconds, TICK_RATE, type Engine } from './crowd.ts';
import { WALK_SECONDS, type Walks } from './walks.ts';

const ROUNDS = 4;

/** Milliseconds between looks at what the watchers show. It is out of step with the ticks. */
const LOOK_INTERVAL = 70;

/** Milliseconds after which a trial is given up. */
const TIME_LIMIT = 90_000;

export interface TrialCase {
  name: string;
  people: number;
}

/** What happened in a stretch of time. */
interface Round {
  elapsed: number;
  serverCpu: number;
  crowdCpu: number;
  bytes: number;
  poses: number;
  /** Metres, for each person in each watcher's sight at each look. */
  errors: number[];
  /** How many each watcher had in sight at each look. */
  inSight: number[];
  delays: number[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;
const percentile99 = (values: number[]) =>
  Float64Array.from(values).sort()[Math.floor(0.99 * (values.length - 1))];
const rounded = (value: number) => Number(value.toPrecision(4));
const perSecond = (rounds: Round[], key: 'serverCpu' | 'crowdCpu' | 'bytes' | 'poses') =>
  sum(rounds.map((round) => round[key])) / sum(rounds.map(({ elapsed }) => elapsed));
const pooled = (rounds: Round[], key: 'errors' | 'inSight' | 'delays') =>
  rounds.flatMap((round) => round[key]);

type Figure = [group: string, unit: string, of: (rounds: Round[], people: number) => number];

const FIGURES: Figure[] = [
  ['Bytes to each client', 'B/s', (rounds, people) => perSecond(rounds, 'bytes') / people],
  ["The server's CPU", '% of a core', (rounds) => 100 * perSecond(rounds, 'serverCpu')],
  ['99th percentile of delay', 'ms', (rounds) => percentile99(pooled(rounds, 'delays'))],
  ['Mean error in position', 'cm', (rounds) => 100 * mean(pooled(rounds, 'errors'))],
  [
    '99th percentile of error in position',
    'cm',
    (rounds) => 100 * percentile99(pooled(rounds, 'errors')),
  ],
  ['People whose moves a client is sent', 'people', (rounds) => mean(pooled(rounds, 'inSight'))],
];

export async function trial(
  engine: Engine,
  { name, people }: TrialCase,
  walks: Walks,
): Promise<Measurement[]> {
  const server = fork(new URL('server.ts', import.meta.url), engine.server);
  const crowd = new Crowd(engine, people, walks);
  const reply = async () => (await once(server, 'message'))[0];

  async function run(): Promise<Round[]> {
    await crowd.join(await reply());
    // Every engine warms up on the way there, and is measured on the whole of the way back.
    crowd.startWalking();
    await sleep(WALK_SECONDS * 1000);
    const rounds: Round[] = [];
    while (rounds.length < ROUNDS) {
      const until = WALK_SECONDS * (1 + (rounds.length + 1) / ROUNDS);
      rounds.push(await watch(crowd, until, () => (server.send('cpu'), reply())));
    }
    if (crowd.tally.dropped > 0) throw new Error(`It dropped ${crowd.tally.dropped} clients.`);
    return rounds;
  }

  try {
    const rounds = await Promise.race([
      run(),
      once(server, 'exit').then(() => Promise.reject(new Error('The server stopped.'))),
      sleep(TIME_LIMIT, undefined, { ref: false }).then(() =>
        Promise.reject(new Error(`It took over ${TIME_LIMIT / 1000} s. Is the machine busy?`)),
      ),
    ]);
    return summarise(rounds, engine.name, { name, people });
  } catch (cause) {
    throw new Error(`The trial of ${engine.name} with ${people} people failed.`, { cause });
  } finally {
    crowd.close();
    server.kill('SIGKILL');
  }
}

/** @param until - A time in the walks. */
async function watch(
  crowd: Crowd,
  until: number,
  serverCpu: () => Promise<number>,
): Promise<Round> {
  const serverCpuBefore = await serverCpu();
  const crowdCpuBefore = process.cpuUsage();
  const began = seconds();
  const tally = Object.assign(crowd.tally, { bytes: 0, poses: 0, delays: [] });
  const errors: number[] = [];
  const inSight: number[] = [];
  do {
    await sleep(LOOK_INTERVAL);
    for (const watcher of crowd.watchers) {
      const seen = watcher.seen!();
      inSight.push(seen.length);
      for (const [person, shown] of seen) {
        errors.push(v3.distance(shown, crowd.poseOf(person).position));
      }
    }
  } while (crowd.time < until);
  const serverCpuAfter = await serverCpu();
  const { user, system } = process.cpuUsage(crowdCpuBefore);
  return {
    elapsed: seconds() - began,
    serverCpu: serverCpuAfter - serverCpuBefore,
    crowdCpu: (user + system) / 1e6,
    bytes: tally.bytes,
    poses: tally.poses,
    errors,
    inSight,
    delays: tally.delays,
  };
}

/** Each figure is of all the rounds together, as the median of them could hide a bad one. */
function summarise(rounds: Round[], engine: string, { name, people }: TrialCase): Measurement[] {
  const checks = {
    posesPerSecond: rounded(perSecond(rounds, 'poses') / people),
    clientsCpuPercent: rounded(100 * perSecond(rounds, 'crowdCpu')),
  };
  if (checks.posesPerSecond < 0.98 * TICK_RATE) {
    console.warn(
      `\nThe clients of ${engine} were given ${checks.posesPerSecond} poses a second, not ` +
        `${TICK_RATE}. The machine is too busy for these figures to be trusted.`,
    );
  }
  return FIGURES.flatMap(([group, unit, of]) => {
    const whole = of(rounds, people);
    // An engine that does not stamp its moves has no delays.
    if (whole === undefined) return [];
    const each = rounds.map((round) => of([round], people));
    const [median, min, max] = [whole, Math.min(...each), Math.max(...each)].map(rounded);
    return { group, case: name, size: people, engine, unit, median, min, max, checks };
  });
}
