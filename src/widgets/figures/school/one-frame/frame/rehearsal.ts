// Stand-ins for the parts of a frame. Each stamps what it makes with the frame's number, so that
// whatever arrives late can be told by its stamp.

interface Stamped {
  input?: number;
  news?: number;
  /** Milliseconds that the game has been given. */
  clock: number;
}

export interface Parts {
  controls: { read(): object };
  link: { listen(): unknown; tell(frame: Stamped): void };
  game: { advance(seconds: number, input?: { keys?: number; news?: number }): Stamped };
  views: { pose(frame: Stamped): void; cull(): void; draw(): void };
}

export type MakeLoop = (parts: Parts) => (seconds: number) => void;

/** What came of one frame. Frames count from 1, and 0 stands for none. */
export interface Outcome {
  /** The frames whose input and news the picture shows, and whose input the room was told of. */
  input: number;
  news: number;
  told: number;
  /** Whether the picture was culled for the camera that it was drawn with. */
  whole: boolean;
  /** Milliseconds that the game has been given. */
  clock: number;
}

/** @param lengths - Of the frames, in milliseconds. */
export function rehearse(makeLoop: MakeLoop, lengths: number[]): Outcome[] {
  let now = 0;
  let clock = 0;
  let heard = -1;
  let posed: Stamped | undefined;
  let culled: Stamped | undefined;
  const blank = { input: 0, news: 0, told: 0, whole: false };
  let outcome = { ...blank };

  const loop = makeLoop({
    controls: { read: () => ({ keys: now }) },
    link: {
      // News is told once, as a real link's is.
      listen: () => (heard === now ? 0 : (heard = now)),
      tell: (frame) => void (outcome.told = frame?.input ?? 0),
    },
    game: {
      advance(seconds, { keys, news } = {}) {
        clock += 1000 * seconds;
        return { input: keys, news, clock };
      },
    },
    views: {
      pose: (frame) => void (posed = frame),
      cull: () => void (culled = posed),
      draw() {
        outcome.input = posed?.input ?? 0;
        outcome.news = posed?.news ?? 0;
        outcome.whole = posed !== undefined && culled === posed;
      },
    },
  });
  if (typeof loop !== 'function') throw new Error('`makeLoop` should return a function.');
  return lengths.map((length) => {
    now++;
    outcome = { ...blank };
    loop(length / 1000);
    return { ...outcome, clock: Math.round(clock) };
  });
}

/** What should come of those frames. */
export function flawless(lengths: number[]): Outcome[] {
  let clock = 0;
  return lengths.map((length, index) => {
    clock += length;
    return { input: index + 1, news: index + 1, told: index + 1, whole: true, clock };
  });
}
