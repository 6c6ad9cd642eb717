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

  take(now: number): boolean {
    this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perSecond);
    this.#filledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens -= 1;
    return true;
  }
}

/** Allows `count` uses in any span of `seconds`. */
export class SlidingWindow {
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
