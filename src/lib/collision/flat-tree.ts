import { buildBranches } from './tree-build.ts';

/** No node. */
const NONE = -1;

// A box is six numbers.
const BOX = 6;
const MIN_X = 0;
const MIN_Y = 1;
const MIN_Z = 2;
const MAX_X = 3;
const MAX_Y = 4;
const MAX_Z = 5;

// A node's links are four.
const LINKS = 4;
const LEFT = 0;
const RIGHT = 1;
const PARENT = 2;
const HEIGHT = 3;

/** One fork on an insertion's way down. The costs are surface areas that the tree would gain. */
export interface InsertionStep {
  /** The branch at which the choice is made. */
  node: number;
  /** The cost of stopping, and making the new leaf this branch's sibling. */
  here: number;
  /** The least that going left can cost. */
  left: number;
  /** The least that going right can cost. */
  right: number;
  /** The cheapest of the three. */
  choice: 'here' | 'left' | 'right';
}

/**
 * The storage and upkeep of a dynamic AABB tree. It checks nothing, and allocates only to grow.
 *
 * Item `i` is the leaf `2 * i`, and the branches have odd numbers. A box is passed as six numbers
 * (least x, y, z, then greatest) at an offset in an array. The queries are in tree-queries.ts.
 */
export class FlatTree {
  /** Each node's box. */
  boxes = new Float64Array(0);
  /** Each node's left child, right child, parent and height. */
  links = new Int32Array(0);
  /** The top node, or -1. */
  root = NONE;
  /** How many items there are. */
  size = 0;

  /** How many item numbers have ever been given out. */
  #issued = 0;
  readonly #freeItems: number[] = [];
  readonly #freeBranches: number[] = [];

  /** Whether an item is in the tree. */
  has(item: number): boolean {
    return item >= 0 && item < this.#issued && this.links[2 * item * LINKS + HEIGHT] === 0;
  }

  /** Adds a box, and returns its item number. Numbers of removed items are used again. */
  insert(from: Float64Array, at: number, observer?: (step: InsertionStep) => void): number {
    const leaf = this.#newLeaf(from, at);
    this.#attach(leaf, this.root, observer);
    return leaf >> 1;
  }

  /** Fills an empty tree with items 0 to `count - 1`, much faster than inserting each. */
  fill(from: Float64Array, count: number): void {
    this.#reserve(count);
    for (let item = 0; item < count; item++) this.#newLeaf(from, item * BOX);
    if (count > 0) this.root = buildBranches(this, count);
  }

  /** Takes an item out. */
  remove(item: number): void {
    this.#detach(2 * item);
    this.links[2 * item * LINKS + HEIGHT] = NONE;
    this.#freeItems.push(item);
    this.size--;
  }

  /** Gives an item a new box. It is put back from the lowest branch that still holds it. */
  move(item: number, from: Float64Array, at: number): void {
    const { boxes, links } = this;
    const leaf = 2 * item;
    for (let i = 0; i < BOX; i++) boxes[leaf * BOX + i] = from[at + i];
    let holder = this.#detach(leaf);
    while (holder !== this.root && !contains(boxes, holder, leaf)) {
      holder = links[holder * LINKS + PARENT];
    }
    this.#attach(leaf, holder);
  }

  /** Makes a branch over two nodes that have no parent. */
  join(left: number, right: number): number {
    const branch = this.#freeBranches.pop()!;
    const { links } = this;
    links[branch * LINKS + LEFT] = left;
    links[branch * LINKS + RIGHT] = right;
    links[branch * LINKS + PARENT] = NONE;
    links[left * LINKS + PARENT] = branch;
    links[right * LINKS + PARENT] = branch;
    this.#refit(branch);
    return branch;
  }

  #reserve(items: number): void {
    if (2 * items * LINKS <= this.links.length) return;
    const nodes = Math.max(2 * items, (2 * this.links.length) / LINKS);
    const { boxes, links } = this;
    this.boxes = new Float64Array(nodes * BOX);
    this.boxes.set(boxes);
    this.links = new Int32Array(nodes * LINKS);
    this.links.set(links);
  }

  #newLeaf(from: Float64Array, at: number): number {
    if (this.#freeItems.length === 0) {
      this.#reserve(this.#issued + 1);
      this.#freeBranches.push(2 * this.#issued + 1);
      this.#freeItems.push(this.#issued++);
    }
    const leaf = 2 * this.#freeItems.pop()!;
    for (let i = 0; i < BOX; i++) this.boxes[leaf * BOX + i] = from[at + i];
    this.links[leaf * LINKS + PARENT] = NONE;
    this.links[leaf * LINKS + HEIGHT] = 0;
    this.size++;
    return leaf;
  }

  // #region chooseSibling
  /**
   * Walks down to the node beside which a leaf adds the least surface area. A query is about as
   * likely to enter a box as the box is large, so area is what a tree costs (Goldsmith and Salmon).
   */
  #chooseSibling(leaf: number, start: number, observer?: (step: InsertionStep) => void): number {
    const { boxes, links } = this;
    const own = area(boxes, leaf, leaf);
    let node = start;
    while (isBranch(node)) {
      const leftChild = links[node * LINKS + LEFT];
      const rightChild = links[node * LINKS + RIGHT];
      const here = area(boxes, node, leaf);
      const growth = here - area(boxes, node, node); // Paid whichever child we enter.
      const left = growth + leastCost(boxes, leftChild, leaf, own);
      const right = growth + leastCost(boxes, rightChild, leaf, own);

      const stop = here < left && here < right;
      const goLeft = left === right ? this.#breakTie(leftChild, rightChild, leaf) : left < right;
      observer?.({ node, here, left, right, choice: stop ? 'here' : goLeft ? 'left' : 'right' });
      if (stop) break;
      node = goLeft ? leftChild : rightChild;
    }
    return node;
  }
  // #endregion

  /** Whether to go left when the costs are equal: to the nearer child, or else the shorter. */
  #breakTie(left: number, right: number, leaf: number): boolean {
    const { boxes, links } = this;
    let lead = 0;
    for (let min = MIN_X; min <= MIN_Z; min++) {
      const max = min + MAX_X;
      const middle = boxes[leaf * BOX + min] + boxes[leaf * BOX + max];
      lead += Math.abs(boxes[right * BOX + min] + boxes[right * BOX + max] - middle);
      lead -= Math.abs(boxes[left * BOX + min] + boxes[left * BOX + max] - middle);
    }
    return lead === 0 ? links[left * LINKS + HEIGHT] < links[right * LINKS + HEIGHT] : lead > 0;
  }

  #attach(leaf: number, start: number, observer?: (step: InsertionStep) => void): void {
    if (start === NONE) return this.#replace(NONE, NONE, leaf);
    const sibling = this.#chooseSibling(leaf, start, observer);
    const parent = this.links[sibling * LINKS + PARENT];
    let node = this.join(sibling, leaf);
    this.#replace(parent, sibling, node);
    this.#rotate(node);
    for (node = parent; node !== NONE; node = this.links[node * LINKS + PARENT]) {
      const changed = this.#refit(node);
      if (!this.#rotate(node) && !changed) break;
    }
  }

  /** Unhooks a leaf, and returns the sibling that takes its parent's place. */
  #detach(leaf: number): number {
    const { links } = this;
    const parent = links[leaf * LINKS + PARENT];
    if (parent === NONE) return (this.root = NONE);
    const sibling = links[parent * LINKS + LEFT] + links[parent * LINKS + RIGHT] - leaf;
    let above = links[parent * LINKS + PARENT];
    this.#replace(above, parent, sibling);
    this.#freeBranches.push(parent);
    while (above !== NONE && this.#refit(above)) above = links[above * LINKS + PARENT];
    return sibling;
  }

  #replace(parent: number, child: number, by: number): void {
    const { links } = this;
    links[by * LINKS + PARENT] = parent;
    if (parent === NONE) this.root = by;
    else links[parent * LINKS + (links[parent * LINKS + LEFT] === child ? LEFT : RIGHT)] = by;
  }

  /** Fits a branch's box and height to its children, and says whether either changed. */
  #refit(node: number): boolean {
    const { boxes, links } = this;
    const left = links[node * LINKS + LEFT];
    const right = links[node * LINKS + RIGHT];
    const height = 1 + Math.max(links[left * LINKS + HEIGHT], links[right * LINKS + HEIGHT]);
    let changed = height !== links[node * LINKS + HEIGHT];
    links[node * LINKS + HEIGHT] = height;
    for (let min = MIN_X; min <= MIN_Z; min++) {
      const max = min + MAX_X;
      const low = Math.min(boxes[left * BOX + min], boxes[right * BOX + min]);
      const high = Math.max(boxes[left * BOX + max], boxes[right * BOX + max]);
      changed ||= low !== boxes[node * BOX + min] || high !== boxes[node * BOX + max];
      boxes[node * BOX + min] = low;
      boxes[node * BOX + max] = high;
    }
    return changed;
  }

  /**
   * Swaps a child with one of its sibling's children, if that shrinks the sibling (Kensler's tree
   * rotations). Without it, boxes that arrive in order would make a list instead of a tree.
   */
  #rotate(node: number): boolean {
    const { boxes, links } = this;
    let bestSaving = 0;
    let sinks = NONE;
    let rises = NONE;
    for (let side = LEFT; side <= RIGHT; side++) {
      const child = links[node * LINKS + side];
      const sibling = links[node * LINKS + 1 - side];
      if (!isBranch(sibling)) continue;
      const before = area(boxes, sibling, sibling);
      for (let stays = LEFT; stays <= RIGHT; stays++) {
        const saving = before - area(boxes, child, links[sibling * LINKS + stays]);
        if (saving <= bestSaving) continue;
        bestSaving = saving;
        sinks = child;
        rises = links[sibling * LINKS + 1 - stays];
      }
    }
    if (sinks === NONE) return false;
    const sibling = links[rises * LINKS + PARENT];
    this.#replace(node, sinks, rises);
    this.#replace(sibling, rises, sinks);
    this.#refit(sibling);
    this.#refit(node);
    return true;
  }
}

function isBranch(node: number): boolean {
  return (node & 1) === 1;
}

/**
 * The surface area of the box round two nodes. A box with no area counts a trace of its length
 * instead, so that points along a line are still told apart.
 */
function area(boxes: Float64Array, first: number, second: number): number {
  const x = span(boxes, first * BOX + MIN_X, second * BOX + MIN_X);
  const y = span(boxes, first * BOX + MIN_Y, second * BOX + MIN_Y);
  const z = span(boxes, first * BOX + MIN_Z, second * BOX + MIN_Z);
  return 2 * (x * y + y * z + z * x) || (x + y + z) * Number.EPSILON;
}

function span(boxes: Float64Array, first: number, second: number): number {
  return (
    Math.max(boxes[first + MAX_X], boxes[second + MAX_X]) - Math.min(boxes[first], boxes[second])
  );
}

/** The least area that putting a leaf at or under a node can add. */
function leastCost(boxes: Float64Array, node: number, leaf: number, own: number): number {
  const joined = area(boxes, node, leaf);
  return isBranch(node) ? joined - area(boxes, node, node) + own : joined;
}

function contains(boxes: Float64Array, outer: number, inner: number): boolean {
  const a = outer * BOX;
  const b = inner * BOX;
  return (
    boxes[a + MIN_X] <= boxes[b + MIN_X] &&
    boxes[a + MIN_Y] <= boxes[b + MIN_Y] &&
    boxes[a + MIN_Z] <= boxes[b + MIN_Z] &&
    boxes[a + MAX_X] >= boxes[b + MAX_X] &&
    boxes[a + MAX_Y] >= boxes[b + MAX_Y] &&
    boxes[a + MAX_Z] >= boxes[b + MAX_Z]
  );
}
