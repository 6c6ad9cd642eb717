// The relay: an id server and a stand-in for a multicast group, with no sockets of its own.

import { HalfspaceError } from '../math/error.ts';
import type { Random } from '../math/random.ts';
import { secureRandom, systemClock, type Clock } from './clock.ts';
import { IdServer } from './ids.ts';
import { DEFAULT_CAPACITY } from './limits.ts';
import type { Hello, Message } from './messages.ts';
import { RelayClient } from './relay-client.ts';
import { RelayRoom, type Member } from './relay-room.ts';
import type { Connection, ConnectionListener } from './transport.ts';

const TICKS_PER_SECOND = 20;

/** Seconds for which a place is held after a connection breaks without a goodbye. */
const GRACE = 2;

export const MAX_CAPACITY = 10_000;

/** How a {@link Relay} is set up. */
export interface RelayOptions {
  /** The most people in one room: 256 by default, and 10,000 at most. */
  capacity?: number;
  /** By default, the system's. */
  clock?: Clock;
  /** By default, the system's. */
  random?: Random;
}

/** Where to pass what happens on a connection that a {@link Relay} has accepted. */
export interface RelayListener extends ConnectionListener {
  /** Like `closed`, for someone who is known not to be coming back: their place is not held. */
  departed(): void;
}

/**
 * Rooms for clients on any kind of connection. It runs anywhere, even in a page; `startRelay` in
 * `halfspace/node` puts one behind a WebSocket server.
 */
export class Relay {
  readonly #capacity: number;
  readonly #clock: Clock;
  readonly #ids: IdServer;
  readonly #rooms = new Map<string, RelayRoom>();
  /** Every open connection, and who is on it once they have said hello. */
  readonly #clients = new Map<RelayClient, Member | undefined>();
  readonly #stopTicking: () => void;
  #open = true;

  constructor(options: RelayOptions = {}) {
    const { capacity = DEFAULT_CAPACITY, clock = systemClock, random = secureRandom } = options;
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
      const message = `A room's capacity is from 1 to ${MAX_CAPACITY}, not ${capacity}.`;
      throw new HalfspaceError('invalid-argument', message);
    }
    this.#capacity = capacity;
    this.#clock = clock;
    this.#ids = new IdServer(random());
    this.#stopTicking = clock.every(1 / TICKS_PER_SECOND, () => this.#tick());
  }

  /** How many rooms have someone in them. */
  get rooms(): number {
    return this.#rooms.size;
  }

  /** How many people are in all the rooms. */
  get people(): number {
    return [...this.#rooms.values()].reduce((count, room) => count + room.members.size, 0);
  }

  /** Takes on a new connection from a client. */
  accept(connection: Connection): RelayListener {
    const client = new RelayClient(connection, this.#clock.now());
    if (this.#open) this.#clients.set(client, undefined);
    else client.close();
    return {
      receive: (frame) => this.#receive(client, frame),
      closed: () => this.#disconnect(client, GRACE),
      departed: () => this.#disconnect(client, 0),
    };
  }

  /** Delivers what is waiting, closes every connection, and stops the timer. */
  close(): void {
    this.#open = false;
    this.#stopTicking();
    this.#tick();
    for (const client of this.#clients.keys()) this.#disconnect(client, GRACE);
    this.#rooms.clear();
  }

  #receive(client: RelayClient, frame: Uint8Array): void {
    if (!this.#clients.has(client)) return;
    const now = this.#clock.now();
    try {
      for (const message of client.decode(frame, now)) {
        if (this.#clients.has(client)) this.#read(client, message, now);
      }
    } catch (error) {
      if (!(error instanceof HalfspaceError)) throw error;
      this.#disconnect(client, GRACE, error);
    }
  }

  #read(client: RelayClient, message: Message, now: number): void {
    const member = this.#clients.get(client);
    /** The member, for a message that others will hear, if it bears their own id. */
    const speaker = (): Member => {
      if (member && message.sender === member.id) return member;
      throw new HalfspaceError('forbidden', 'A client can speak only under its own id.');
    };
    switch (message.kind) {
      case 'hello':
        if (!member) this.#admit(client, message, now);
        break;
      case 'receipt':
        client.readReceipt(message, now);
        break;
      case 'goodbye':
        this.#disconnect(client, 0);
        break;
      case 'move':
        speaker().room.move(speaker(), message, now);
        break;
      case 'say': {
        const { room, chatAllowance } = speaker();
        // A line over the limit is left unconfirmed, so the client offers it again later.
        const accepted = client.link.accept(message, () => chatAllowance.take(now));
        if (accepted) room.say(speaker(), message, now);
        break;
      }
      default:
        throw new HalfspaceError('forbidden', `Only a relay can send "${message.kind}".`);
    }
  }

  #admit(client: RelayClient, hello: Hello, now: number): void {
    const room = this.#rooms.get(hello.room) ?? new RelayRoom(hello.room);
    // Someone who comes back takes over their old place, even if its connection still seems open.
    const member = room.members.get(hello.secret) ?? room.add(this.#newId(room), hello, now);
    if (member.client) this.#disconnect(member.client, GRACE);
    this.#rooms.set(room.name, room);
    this.#clients.set(client, member);
    room.seat(member, client, hello.missed, now);
    client.flush(now, []);
  }

  #newId(room: RelayRoom): number {
    if (room.members.size >= this.#capacity) {
      const message = `The room "${room.name}" is full: its limit is ${this.#capacity}.`;
      throw new HalfspaceError('room-full', message);
    }
    const id = this.#ids.lease();
    if (id === undefined) throw new HalfspaceError('room-full', 'The relay has no ids left.');
    return id;
  }

  /** @param grace - Seconds for which to hold their place. */
  #disconnect(client: RelayClient, grace: number, refusal?: HalfspaceError): void {
    const member = this.#clients.get(client);
    if (!this.#clients.delete(client)) return;
    client.close(refusal);
    if (!member) return;
    member.client = undefined;
    member.expiresAt = this.#clock.now() + grace;
    if (grace === 0) this.#remove(member);
  }

  #remove(member: Member): void {
    const { room } = member;
    room.remove(member);
    this.#ids.release(member.id);
    if (room.members.size === 0) this.#rooms.delete(room.name);
  }

  #tick(): void {
    const now = this.#clock.now();
    for (const client of this.#clients.keys()) {
      if (client.isStalled(now)) this.#disconnect(client, 0);
    }
    for (const room of this.#rooms.values()) {
      for (const member of room.members.values()) {
        if (now >= member.expiresAt) this.#remove(member);
      }
      room.flush(now);
    }
  }
}
