// Times several engines at one job, fairly: they take turns, so that a busy moment slows them all
// alike, and their answers are compared before any time is believed.

/** One engine's way of doing a job. */
export interface Entrant<Answer> {
  engine: string;
  /** Runs before each `run`, and is not timed. */
  prepare?(): void | Promise<void>;
  /** For an engine too slow to repeat: its first run is its only one, and is the one reported. */
  once?: boolean;
  /** Does the whole job once. */
  run(): Answer | Promise<Answer>;
  /** For a job that is not timed by the wall clock: how many milliseconds a run took. */
  timeOf?(answer: Answer): number;
}

/** A job, and the engines that do it. */
export interface Comparison<Answer = unknown> {
  /** Comparisons of one group belong on one plot. */
  group: string;
  case: string;
  /** For a plot of growth, the size of the job. */
  size?: number;
  /** Times are given in this unit, for each of the `operations` that one run performs. */
  unit: 'ns' | 'µs' | 'ms' | 's';
  operations?: number;
  /** The first is ours, and the others' answers are checked against it. */
  entrants: Entrant<Answer>[];
  /**
   * Throws if two answers show different work. It may return figures to record, such as an error.
   */
  check?(ours: Answer, theirs: Answer, engine: string): Record<string, number> | void;
  /**
   * In place of `check`, where engines rightly give different answers: measures each one's last
   * answer by itself, ours too. Throws if it shows that the job was not done.
   */
  judge?(answer: Answer, engine: string): Record<string, number>;
  /** Untimed runs go on for this long, so that the compiler settles. The default is 150. */
  warmUpMs?: number;
  /** The default is 9. */
  rounds?: number;
  /**
   * A turn repeats its run for this long. The default is 20; with 0, all make equally many runs.
   */
  turnMs?: number;
}

/** The default export of a file in suites/. */
export interface Suite {
  /** The packages whose versions are recorded. */
  peers: string[];
  /** Made one at a time, so that each can free what it holds once it has been measured. */
  comparisons(): Iterable<Comparison> | AsyncIterable<Comparison>;
  /** The rows that a headline quotes, worked out from those of all the comparisons. */
  summarise?(rows: Measurement[]): Measurement[];
  /** Cases that the suite measures itself, such as the traffic of a running server. */
  observations?(): AsyncIterable<Measurement[]>;
  /** Rows of one case that are not times, such as the sizes of bundles. */
  sizes?(): Promise<Measurement[]>;
}

/** One engine's time in one case, over all the rounds. */
export interface Measurement {
  group: string;
  case: string;
  size?: number;
  engine: string;
  unit: string;
  median: number;
  min: number;
  max: number;
  /** What the comparison's check returned. */
  checks?: Record<string, number>;
  /** What the comparison's judge returned. */
  quality?: Record<string, number>;
}

const PER_MILLISECOND = { ns: 1e6, µs: 1e3, ms: 1, s: 1e-3 };

/** Runs an entrant at least once, and for at least `duration`. Times are in milliseconds. */
async function takeTurn<Answer>(entrant: Entrant<Answer>, duration: number) {
  let elapsed = 0;
  let runs = 0;
  let answer: Answer;
  do {
    await entrant.prepare?.();
    const start = performance.now();
    answer = await entrant.run();
    elapsed += entrant.timeOf?.(answer) ?? performance.now() - start;
    runs++;
  } while (elapsed < duration);
  return { answer, perRun: elapsed / runs };
}

export async function measure<Answer>(comparison: Comparison<Answer>): Promise<Measurement[]> {
  const { entrants, unit, operations = 1, warmUpMs = 150, rounds = 9, turnMs = 20 } = comparison;
  const answers: Answer[] = [];
  const check = () =>
    entrants.map(({ engine }, index) =>
      index > 0 ? comparison.check?.(answers[0], answers[index], engine) : undefined,
    );

  const times = entrants.map((): number[] => []);
  const inUnits = (milliseconds: number) =>
    Number(((milliseconds * PER_MILLISECOND[unit]) / operations).toPrecision(4));
  for (const [index, entrant] of entrants.entries()) {
    const { answer, perRun } = await takeTurn(entrant, warmUpMs);
    answers.push(answer);
    if (entrant.once) times[index].push(inUnits(perRun));
  }
  check();

  for (let round = 0; round < rounds; round++) {
    // Each round starts with another engine, so that none always goes first.
    for (let turn = 0; turn < entrants.length; turn++) {
      const index = (round + turn) % entrants.length;
      if (entrants[index].once) continue;
      const { answer, perRun } = await takeTurn(entrants[index], turnMs);
      answers[index] = answer;
      times[index].push(inUnits(perRun));
    }
  }

  const checks = check();
  return entrants.map(({ engine }, index) => {
    const sorted = times[index].sort((a, b) => a - b);
    return {
      group: comparison.group,
      case: comparison.case,
      size: comparison.size,
      engine,
      unit,
      median: sorted[sorted.length >> 1],
      min: sorted[0],
      max: sorted[sorted.length - 1],
      checks: checks[index] ?? undefined,
      quality: comparison.judge?.(answers[index], engine),
    };
  });
}
