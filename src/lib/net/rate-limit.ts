/** Allows a steady rate, with bursts: tokens drip into a bucket, and each use takes one out. */
export class TokenBucket {
  readonly #perSecond: number;
  readonly #burst: number;
  #tokens = 0;
  #filledAt = -Infinity;

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
  }

  take(now: number, cost = 1): boolean {
    this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perSecond);
    this.#filledAt = now;
    if (this.#tokens < cost) return false;
    this.#tokens -= cost;
    return true;
  }
}

/** Allows `count` uses in any span of `seconds`. */
class SlidingWindow {
  readonly #seconds: number;
  /** When the latest uses were, the oldest first. */
  readonly #times: number[];

  constructor(count: number, seconds: number) {
    this.#seconds = seconds;
    this.#times = Array.from({ length: count }, () => -Infinity);
  }

  take(now: number): boolean {
    if (now - this.#times[0] < this.#seconds) return false;
    this.#times.shift();
    this.#times.push(now);
    return true;
  }
}

/** How fast one person may post: five lines in five seconds, and twenty calls a second. */
export class PostAllowance {
  readonly #lines = new SlidingWindow(5, 5);
  readonly #calls = new TokenBucket(20, 40);

  take(kind: 'say' | 'call', now: number): boolean {
    return (kind === 'say' ? this.#lines : this.#calls).take(now);
  }
}
