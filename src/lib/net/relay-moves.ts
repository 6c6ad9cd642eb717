// A relay's tick: who is in sight of whom, and one frame for each client.

import { ByteWriter } from './bytes.ts';
import { Census, DEFAULT_NEAREST, markAll, type Interest } from './interest.ts';
import type { Member } from './member.ts';

/** Each person's sight is worked out once in this many ticks, a share of the room on each. */
const TICKS_PER_LOOK = 4;

const batch = new ByteWriter();

export class MoveSender {
  interest: Interest | undefined;
  readonly #nearest: number | undefined;
  readonly #smallRoom: number;
  readonly #census = new Census<Member>();
  #tick = 0;

  constructor(interest: Interest | undefined, nearest: number | undefined, smallRoom: number) {
    this.interest = interest;
    this.#nearest = nearest;
    this.#smallRoom = smallRoom;
  }

  /** Those whose moves a member should be sent, or `undefined` for everyone's. */
  sightOf(viewer: Member, everyone: readonly Member[]): Member[] | undefined {
    this.#census.take(everyone);
    return this.#chooseSight(viewer, everyone);
  }

  tick(everyone: readonly Member[], objects: Uint8Array, now: number): void {
    this.#tick += 1;
    const lookers = everyone.filter(({ seat }) => (seat + this.#tick) % TICKS_PER_LOOK === 0);
    for (const member of lookers) member.locate(this.interest, now);
    this.#census.take(everyone);
    for (const member of lookers) if (member.client?.keepingUp) this.#look(member, everyone, now);
    sendBatches(everyone, objects, now);
  }

  #chooseSight(viewer: Member, everyone: readonly Member[]): Member[] | undefined {
    if (everyone.length <= this.#smallRoom) return undefined;
    if (!this.interest && this.#nearest === undefined) return undefined;
    return this.#census.chooseSight(viewer, viewer.sight ?? [], this.#nearest ?? DEFAULT_NEAREST);
  }

  #look(viewer: Member, everyone: readonly Member[], now: number): void {
    const sight = this.#chooseSight(viewer, everyone);
    if (!sight && !viewer.sight) return;
    const before = viewer.sight ?? everyone;
    const after = sight ?? everyone;
    viewer.sight = sight;
    const hidden = missingFrom(before, after, viewer).map(({ seat }) => seat);
    const shown = missingFrom(after, before, viewer).map((member) => ({
      seat: member.seat,
      latest: member.latest(now),
    }));
    if (shown.length + hidden.length > 0) viewer.tell({ kind: 'sight', shown, hidden });
  }
}

function missingFrom(people: readonly Member[], others: readonly Member[], viewer: Member) {
  const mark = markAll(others);
  const missing: Member[] = [];
  for (const person of people) if (person.mark !== mark && person !== viewer) missing.push(person);
  return missing;
}

// #region batch
/**
 * Sends each client one frame. Forwarding every move as it came would take N² sends for N people.
 * Here each move is encoded once, and its bytes are copied into the frames of those who see it.
 */
function sendBatches(everyone: readonly Member[], objects: Uint8Array, now: number): void {
  const movers = everyone.filter(({ entry }) => entry);
  for (const viewer of everyone) {
    if (!viewer.client) continue;
    batch.clear();
    let count = 0;
    for (const other of viewer.sight ?? movers) {
      if (!other.entry || other === viewer) continue;
      batch.bytes(other.entry);
      count += 1;
    }
    viewer.client.flush(now, count, batch.peek(), objects);
  }
  for (const mover of movers) mover.entry = undefined;
}
// #endregion
