import { contains, overlapBit } from '../collision/flat/boxes.ts';
import { FlatTree } from '../collision/broad/flat-tree.ts';
import { boundPosed, stretchBox } from '../collision/flat/frames.ts';
import { BOX } from '../collision/flat/layout.ts';
import { TreeQueries } from '../collision/broad/tree-queries.ts';
import { Vector } from '../collision/flat/vector.ts';
import type { BodySet } from './body-set.ts';
import { VELOCITY, SPIN, POSE, TRAVEL, AHEAD, SWING } from './layout.ts';
import { BodyPair, type BodyRecord } from './records.ts';
import { MARGIN } from './solid.ts';

/** A leaf of item `i` has its box at `i * LEAF` in the tree's boxes. */
const LEAF = 2 * BOX;

/** A moving body's leaf has room to spare: this fraction of its size all round... */
const SPARE_SIZE = 0.15;
/** ...and this many more steps of its motion. */
const SPARE_STEPS = 4;

/**
 * Keeps a pair for each two bodies whose leaves overlap. Every body is one leaf of one tree, and
 * that goes for a whole terrain too. Pairs change only when a body leaves its leaf.
 */
export class BroadPhase {
  readonly tree = new FlatTree();
  readonly queries = new TreeQueries();
  /** The body of each item in the tree. */
  readonly bodyOf: (BodyRecord | null)[] = [];
  pairCount = 0;

  readonly #bodies: BodySet;
  readonly #onLost: (pair: BodyPair) => void;
  readonly #box = new Float64Array(6);
  readonly #motion = new Vector();
  #mark = 0;

  constructor(bodies: BodySet, onLost: (pair: BodyPair) => void) {
    this.#bodies = bodies;
    this.#onLost = onLost;
  }

  /** Fits a body's leaf to where it has just been put. */
  place(body: BodyRecord): void {
    boundPosed(body.extent, this.#bodies.state, body.at + POSE, this.#box);
    this.#motion.set(0, 0, 0);
    stretchBox(this.#box, body.radius + MARGIN / 2, this.#motion);
    this.#moveLeaf(body);
  }

  remove(body: BodyRecord): void {
    this.dropPairs(body);
    this.tree.remove(body.item);
    this.bodyOf[body.item] = null;
  }

  dropPairs({ pairs }: BodyRecord): void {
    while (pairs.length > 0) this.#drop(pairs[pairs.length - 1]);
  }

  /** Makes the leaf of each waking body hold all that it may reach in a step of this length. */
  update(seconds: number): void {
    const { state, awake } = this.#bodies;
    const box = this.#box;
    const motion = this.#motion;
    for (let index = 0; index < awake.length; index++) {
      const body = awake[index];
      const { at, reach } = body;
      motion.read(state, at + SPIN);
      const swing = Math.min(1, Math.sqrt(motion.dot(motion)) * seconds) * reach;
      motion.read(state, at + VELOCITY);
      motion.scale(seconds);
      state[at + SWING] = swing;
      state[at + AHEAD] = state[at + TRAVEL] + Math.sqrt(motion.dot(motion)) + swing;

      boundPosed(body.extent, state, at + POSE, box);
      stretchBox(box, body.radius + MARGIN / 2 + swing, motion);
      if (contains(this.tree.boxes, body.item * LEAF, box, 0)) continue;
      motion.scale(SPARE_STEPS);
      stretchBox(box, SPARE_SIZE * (reach + body.radius), motion);
      this.#moveLeaf(body);
    }
  }

  #moveLeaf(body: BodyRecord): void {
    const { tree, bodyOf } = this;
    const box = this.#box;
    if (body.item < 0) {
      body.item = tree.insert(box, 0);
      bodyOf[body.item] = body;
    } else {
      tree.move(body.item, box, 0);
    }

    const mark = ++this.#mark;
    const { pairs } = body;
    body.mark = mark;
    for (let index = pairs.length - 1; index >= 0; index--) {
      const other = pairs[index].other(body);
      if (overlapBit(tree.boxes, other.item * LEAF, box, 0)) other.mark = mark;
      else this.#drop(pairs[index]);
    }
    const count = this.queries.overlapping(tree, box, 0);
    for (let index = 0; index < count; index++) {
      const other = bodyOf[this.queries.found[index]]!;
      if (other.mark !== mark && mayCollide(body, other)) this.#join(body, other);
    }
  }

  #join(first: BodyRecord, second: BodyRecord): void {
    const inOrder =
      second.motion === 'dynamic' && (first.motion !== 'dynamic' || first.id < second.id);
    const pair = inOrder ? new BodyPair(first, second) : new BodyPair(second, first);
    pair.indexInA = pair.a.pairs.push(pair) - 1;
    pair.indexInB = pair.b.pairs.push(pair) - 1;
    this.pairCount++;
  }

  #drop(pair: BodyPair): void {
    unlist(pair.a, pair.indexInA);
    unlist(pair.b, pair.indexInB);
    this.pairCount--;
    this.#onLost(pair);
  }
}

export function mayCollide(a: BodyRecord, b: BodyRecord): boolean {
  if (a.motion !== 'dynamic' && b.motion !== 'dynamic') return false;
  return (a.group & b.mask) !== 0 && (b.group & a.mask) !== 0;
}

/** Takes a pair out of a body's list, by moving the last into its place. */
function unlist(body: BodyRecord, index: number): void {
  const last = body.pairs.pop()!;
  if (index === body.pairs.length) return;
  body.pairs[index] = last;
  if (last.a === body) last.indexInA = index;
  else last.indexInB = index;
}
