import { SIZE, HEAD, GAP, FIRST_GAP, TOTAL, POINT } from './layout.ts';
import type { BodyPair } from './records.ts';

/**
 * The manifolds of a step, end to end, in the order in which the solver reads them. Each step
 * writes a new stream, and takes from the last one its impulses, or whole manifolds that still
 * hold.
 */
export class Stream {
  current = new Float64Array(1024);
  previous = new Float64Array(1024);
  /** How much of the current stream is in use. */
  end = 0;
  /** How many manifolds and points it holds. */
  manifolds = 0;
  points = 0;

  begin(): void {
    const { current } = this;
    this.current = this.previous;
    this.previous = current;
    this.end = 0;
    this.manifolds = 0;
    this.points = 0;
  }

  /** Makes room for a manifold, and returns its offset. `current` may be a new array afterwards. */
  append(points: number): number {
    const at = this.end;
    this.end += HEAD + points * POINT;
    this.manifolds++;
    this.points += points;
    if (this.end > this.current.length) {
      const { current } = this;
      this.current = new Float64Array(2 * this.end);
      this.current.set(current);
    }
    return at;
  }

  /** Carries a pair's manifolds over. The solver has kept their gaps up to date. */
  reuse(pair: BodyPair): void {
    const old = pair.saved ?? this.previous;
    const start = this.end;
    for (let from = pair.at, end = from + pair.size; from < end;) {
      const size = old[from + SIZE] | 0;
      const to = this.append(((size - HEAD) / POINT) | 0);
      const { current } = this;
      for (let part = 0; part < size; part++) current[to + part] = old[from + part];
      for (let point = to + HEAD; point < to + size; point += POINT) {
        current[point + FIRST_GAP] = current[point + GAP];
        current[point + TOTAL] = 0;
      }
      from += size;
    }
    pair.at = start;
    pair.saved = null;
  }

  /** Gives a pair that is going to sleep its own copy of its manifolds. */
  save(pair: BodyPair): void {
    if (pair.size === 0 || pair.saved) return;
    pair.saved = this.current.slice(pair.at, pair.at + pair.size);
    pair.at = 0;
  }
}
