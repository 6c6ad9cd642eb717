// One room as the relay sees it: who is in it, where they last were, and what was said lately.

import { concatenate } from './bytes.ts';
import { encodeMessage } from './frame.ts';
import { CHAT_HISTORY } from './limits.ts';
import type { Hello, Joined, Message, Move, Ordered, Said, Say } from './messages.ts';
import { SlidingWindow } from './rate-limit.ts';
import type { RelayClient } from './relay-client.ts';
import { sequenceGap } from './sequence.ts';

/** Each person may say this many lines in this many seconds. */
const CHAT_LINES = 5;
const CHAT_SECONDS = 5;

/** Seconds for which a line can still be caught up on. */
const CHAT_MEMORY = 60;

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly secret: string;
  readonly room: RelayRoom;
  readonly chatAllowance: SlidingWindow;
  /** Missing while their place is being held for them. */
  client: RelayClient | undefined;
  /** When a held place is given up. */
  expiresAt: number;
  latest: { move: Message<Move>; receivedAt: number } | undefined;
}

export class RelayRoom {
  readonly name: string;
  /** By secret. */
  readonly members = new Map<string, Member>();
  /** The newest move of each who has moved since the last tick. */
  readonly #moved = new Map<Member, Message<Move>>();
  readonly #history: { line: Said; saidAt: number }[] = [];

  constructor(name: string) {
    this.name = name;
  }

  add(id: number, { name, secret }: Hello, now: number): Member {
    const member: Member = {
      id,
      name,
      secret,
      room: this,
      chatAllowance: new SlidingWindow(CHAT_LINES, CHAT_SECONDS),
      client: undefined,
      expiresAt: Infinity,
      latest: undefined,
    };
    this.#tellOthers(member, introduce(member, now));
    this.members.set(secret, member);
    return member;
  }

  /** Gives a member a new connection, and tells it everyone who is here and what it missed. */
  seat(member: Member, client: RelayClient, missed: number, now: number): void {
    member.client = client;
    member.expiresAt = Infinity;
    const outbox = client.link.unconfirmed;
    for (const other of this.members.values()) {
      if (other !== member) outbox.push(introduce(other, now));
    }
    outbox.push({ kind: 'welcome', who: member.id });
    for (const { line, saidAt } of this.#history) {
      if (now - saidAt < Math.min(missed, CHAT_MEMORY)) outbox.push(line);
    }
  }

  remove(member: Member): void {
    this.members.delete(member.secret);
    this.#moved.delete(member);
    this.#tellOthers(member, { kind: 'left', who: member.id });
  }

  move(member: Member, move: Message<Move>, now: number): void {
    if (member.latest && sequenceGap(member.latest.move.sequence, move.sequence) <= 0) return;
    member.latest = { move, receivedAt: now };
    this.#moved.set(member, move);
  }

  say(member: Member, { tag, text }: Say, now: number): void {
    const line: Said = { kind: 'said', who: member.id, name: member.name, tag, text };
    this.#history.push({ line, saidAt: now });
    if (this.#history.length > CHAT_HISTORY) this.#history.shift();
    this.#tellOthers(member, line);
  }

  // #region batch
  /**
   * Sends each member one frame. Forwarding every move as it came would take N² sends for N
   * people. Here the moves are encoded once, end to end, and each gets all but their own.
   */
  flush(now: number): void {
    const encoded: Uint8Array[] = [];
    const spans = new Map<Member, [start: number, end: number]>();
    let length = 0;
    for (const [member, move] of this.#moved) {
      const bytes = encodeMessage(move, member.id, move.sequence);
      encoded.push(bytes);
      spans.set(member, [length, length + bytes.length]);
      length += bytes.length;
    }
    this.#moved.clear();

    const batch = concatenate(encoded);
    for (const member of this.members.values()) {
      const [start, end] = spans.get(member) ?? [0, 0];
      member.client?.flush(now, [batch.subarray(0, start), batch.subarray(end)]);
    }
  }
  // #endregion

  #tellOthers(about: Member, message: Ordered): void {
    for (const member of this.members.values()) {
      if (member !== about) member.client?.link.unconfirmed.push(message);
    }
  }
}

function introduce({ id, name, latest }: Member, now: number): Joined {
  const known = latest && {
    sequence: latest.move.sequence,
    age: now - latest.receivedAt,
    motion: latest.move.motion,
  };
  return { kind: 'joined', who: id, name, latest: known };
}
