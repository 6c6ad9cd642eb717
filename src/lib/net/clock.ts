// Time and chance come in as arguments, so that a test or a figure can supply its own.

/** Where a room or a relay gets its time. No two clocks need agree on when zero was. */
export interface Clock {
  /** Seconds since some fixed moment. Never goes back. */
  now(): number;
  /** Calls `tick` about every so many seconds, until the function that it returns is called. */
  every(seconds: number, tick: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now() / 1000,
  every(seconds, tick) {
    const timer = setInterval(tick, seconds * 1000);
    return () => clearInterval(timer);
  },
};

/** Like `Math.random`, but nobody can work out the next number from those before it. */
export function secureRandom(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;
}
