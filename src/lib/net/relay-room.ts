// One room as the relay sees it: who is in it, where they last were, and what was said lately.

import { afterAction } from './action.ts';
import { Bridge, type BridgedRoom } from './bridge.ts';
import type { Clock } from './clock.ts';
import { FileStore, isSameFile } from './file-store.ts';
import type { Budget, SharedFile } from './file-store.ts';
import { isCleared, replacesLevel, type SharedLevel } from './level-version.ts';
import { NOBODY } from './ids.ts';
import type { Interest } from './interest.ts';
import { POST_HISTORY, POST_MEMORY } from './limits.ts';
import { Member } from './member.ts';
import type { Action, Move, Objects, Offer, Ordered, Passed, Post, Want } from './messages.ts';
import type { RelayClient } from './relay-client.ts';
import { MoveSender } from './relay-moves.ts';
import { RelayObjects } from './relay-objects.ts';
import type { Transport } from './transport.ts';
import type { Speaker } from './voice.ts';

/** Seconds for which a seat stays empty, so that a late move cannot be taken for the next sitter's. */
const SEAT_REST = 30;

/** Bytes of shared files in one room. */
const ROOM_BUDGET = 128 * 2 ** 20;

export interface RelayRoomOptions {
  name: string;
  clock: Clock;
  interest: Interest | undefined;
  interestIn: ((level: Uint8Array) => Interest | undefined) | undefined;
  nearest: number | undefined;
  smallRoom: number;
  backbone: Transport | undefined;
  /** This room's number on the backbone. */
  station: number;
  /** What all the relay's rooms may store between them. */
  budget: Budget;
  /** Takes out a member of this relay, who has turned up somewhere else. */
  evict(member: Member): void;
}

export class RelayRoom implements BridgedRoom {
  readonly name: string;
  /** By id, those of other relays too. */
  readonly members = new Map<number, Member>();
  readonly files: FileStore;
  level: SharedLevel | undefined;
  /** How many of the members are this relay's own. */
  locals = 0;
  readonly #options: RelayRoomOptions;
  readonly #moves: MoveSender;
  readonly #objects = new RelayObjects();
  readonly #history: { passed: Passed; madeAt: number }[] = [];
  readonly #emptySeats: { seat: number; since: number }[] = [];
  readonly #bridge: Bridge | undefined;
  #seats = 0;

  constructor(options: RelayRoomOptions) {
    const { name, clock, backbone, station } = options;
    this.name = name;
    this.#options = options;
    this.#moves = new MoveSender(options.interest, options.nearest, options.smallRoom);
    this.files = new FileStore({
      budgets: [options.budget, { left: ROOM_BUDGET }],
      sources: (file) => this.#sources(file),
      ask: (want) => this.#ask(want),
      completed: (file) => isSameFile(file, this.level) && this.#chooseInterest(),
    });
    this.#bridge = backbone && new Bridge(this, backbone, station, clock);
  }

  find(person: string): Member | undefined {
    for (const member of this.members.values()) if (member.person === person) return member;
    return undefined;
  }

  add(speaker: Speaker, remote: boolean, now: number): Member {
    const oldSelf = this.find(speaker.person);
    if (oldSelf?.remote) this.remove(oldSelf, now);
    else if (oldSelf) this.#options.evict(oldSelf);

    const rested = now - this.#emptySeats[0]?.since > SEAT_REST;
    const seat = rested ? this.#emptySeats.shift()!.seat : this.#seats++;
    const member = new Member(speaker, seat, remote);
    for (const other of this.members.values()) other.tell(member.introduction(!other.sight, now));
    this.members.set(member.id, member);
    if (member.avatar) this.files.want(member.avatar);
    if (remote) return member;
    this.locals += 1;
    this.#bridge?.add(member, now);
    return member;
  }

  /** Gives a member a new connection, and tells it everyone who is here and what it missed. */
  seat(member: Member, client: RelayClient, missed: number, now: number): void {
    const everyone = [...this.members.values()];
    member.client = client;
    member.expiresAt = Infinity;
    member.lastMove = undefined;
    member.inStepSince = Infinity;
    member.hearsSince = now - Math.min(missed, POST_MEMORY);
    member.sight = this.#moves.sightOf(member, everyone);
    const inSight = new Set(member.sight ?? everyone);
    if (this.level) member.tell({ kind: 'level', level: this.level, by: this.level.by });
    for (const other of everyone) {
      if (other !== member) member.tell(other.introduction(inSight.has(other), now));
    }
    member.tell({ kind: 'welcome', who: member.id });
    for (const { passed, madeAt } of this.#history) deliver(member, passed, madeAt);
    client.flush(now, undefined, this.#objects.encodeAll());
  }

  remove(member: Member, now: number): void {
    if (!this.members.delete(member.id)) return;
    this.#emptySeats.push({ seat: member.seat, since: now });
    this.#tellOthers(member, { kind: 'left', who: member.id });
    if (member.avatar) this.#tidyFiles();
    if (member.remote) return;
    this.locals -= 1;
    this.#bridge?.remove(member);
  }

  /** A relay adds up actions itself, and passes on whole poses. */
  move(member: Member, message: Move | Action, now: number): void {
    if (message.kind === 'move') member.move(message.motion, now);
    else if (member.motion) member.move(afterAction(member.motion, message), now);
  }

  moveObjects(owner: number, message: Objects): void {
    this.#objects.hear(owner, message);
    this.#bridge?.moveObjects(owner, message);
  }

  /** @param post - Its time is on our clock. */
  post(who: number, name: string, post: Post, now: number): void {
    const isLocal = this.members.get(who)?.remote === false;
    const madeAt = isLocal ? now : post.time;
    const time = Math.min(Math.max(post.time, now - POST_MEMORY), now);
    const passed: Passed = { kind: 'passed', who, name, post: { ...post, time } };
    this.#history.push({ passed, madeAt });
    if (this.#history.length > POST_HISTORY) this.#history.shift();
    for (const member of this.members.values()) deliver(member, passed, madeAt);
    if (isLocal) this.#bridge?.post(who, passed.post, now);
  }

  offer(member: Member, { avatar, level, holdsLevel }: Offer): void {
    member.heldLevel = holdsLevel ? level : undefined;
    this.setAvatar(member, avatar);
    if (level) this.hearLevel({ ...level, by: member.name });
    this.#bridge?.announce(member);
  }

  setAvatar(member: Member, avatar: SharedFile | undefined): void {
    if (isSameFile(member.avatar, avatar)) return;
    member.avatar = avatar;
    this.#tellOthers(member, { kind: 'avatar', who: member.id, avatar });
    this.#tidyFiles();
    if (avatar) this.files.want(avatar);
  }

  /** The relay fetches every shared file at once, so that a level outlives whoever shared it. */
  hearLevel(level: SharedLevel): void {
    if (!replacesLevel(level, this.level)) return;
    const isNewFile = !isSameFile(level, this.level);
    this.level = level;
    this.#objects.beginEra(level.epoch);
    this.#tellOthers(undefined, { kind: 'level', level, by: level.by });
    // Reading a level is costly, so nobody can have that done without sending a new one.
    if (!isNewFile) return;
    this.#tidyFiles();
    this.files.want(level);
    this.#chooseInterest();
  }

  tick(now: number): void {
    this.#bridge?.update(now);
    this.files.update(now);
    const objects = this.#objects.encodeNews(this.members, now);
    this.#moves.tick([...this.members.values()], objects, now);
  }

  close(): void {
    this.#bridge?.close();
    this.files.keepOnly([]);
  }

  /** Until a shared level has arrived, nothing is known of its walls, and all see all. */
  #chooseInterest(): void {
    const { interestIn, interest } = this.#options;
    const bytes = interestIn && this.files.bytesOf(this.level!);
    this.#moves.interest =
      interestIn && !isCleared(this.level!) ? bytes && interestIn(bytes) : interest;
    for (const member of this.members.values()) member.viewpoint = undefined;
  }

  #sources(file: SharedFile): number[] {
    const has = ({ client, avatar, heldLevel }: Member) =>
      client && (isSameFile(avatar, file) || isSameFile(heldLevel, file));
    const locals = [...this.members.values()].filter(has).map(({ id }) => id);
    return [...locals, ...(this.#bridge?.sources(file) ?? [])];
  }

  #ask(want: Want): void {
    const client = this.members.get(want.who)?.client;
    if (client) client.sendBulk(want, this.#options.clock.now());
    else this.#bridge?.ask(want);
  }

  #tidyFiles(): void {
    this.files.keepOnly([this.level, ...Array.from(this.members.values(), ({ avatar }) => avatar)]);
  }

  #tellOthers(about: Member | undefined, message: Ordered): void {
    for (const member of this.members.values()) if (member !== about) member.tell(message);
  }
}

function deliver(member: Member, passed: Passed, madeAt: number): void {
  const { who, post } = passed;
  const isForThem = post.kind === 'say' || post.to === NOBODY || post.to === member.id;
  if (isForThem && who !== member.id && madeAt >= member.hearsSince) member.tell(passed);
}
