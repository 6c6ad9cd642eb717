// A room as one person sees it. Connections come and go beneath it.

import { HalfspaceError } from '../math/error.ts';
import type { Random } from '../math/random.ts';
import { secureRandom, systemClock, type Clock } from './clock.ts';
import { Emitter } from './emitter.ts';
import { NOBODY } from './ids.ts';
import { CHAT_HISTORY, checkText, SILENCE_TIMEOUT } from './limits.ts';
import type { Joined, Left, Message, Move, Said, Say } from './messages.ts';
import { OwnMotion } from './own-motion.ts';
import { deadReckon, interpolatePeer } from './pose.ts';
import type { JoinOptions, Room, RoomEvents, RoomStatus } from './room-types.ts';
import { Roster } from './roster.ts';
import { FRAMES_PER_SECOND, Session, unreachable } from './session.ts';
import type { Transport } from './transport.ts';

/** Seconds between attempts to reconnect. The wait doubles from the first to the longest. */
const FIRST_RETRY = 0.1;
const LONGEST_RETRY = 2;

const MAX_WAITING_LINES = 100;

/**
 * Enters a room. By the time the promise resolves, everyone who is already there is in `peers`.
 *
 * It rejects with a `HalfspaceError` whose code is `unreachable`, `room-full` or
 * `protocol-mismatch`, or `invalid-argument` or `limit-exceeded` for a bad name. Once in, the room
 * mends a lost connection by itself.
 */
export function join(options: JoinOptions): Promise<Room> {
  return new Promise((resolve, reject) => {
    const room = new ClientRoom(options);
    const stop = room.on('status', ({ status, error }) => {
      stop();
      if (status === 'connected') resolve(room);
      else reject(error);
    });
    room.connect();
  });
}

class ClientRoom implements Room {
  readonly name: string;
  readonly #room: string;
  readonly #transport: Transport;
  readonly #clock: Clock;
  readonly #random: Random;
  readonly #secret: string;
  readonly #events = new Emitter<RoomEvents>();
  readonly #motion: OwnMotion;
  readonly #roster: Roster;
  readonly #stopTicking: () => void;
  /** The tags of recent lines, our own too, in the order in which they came. */
  readonly #tagsSeen = new Set<number>();
  /** Our lines that no relay has confirmed, while there is no connection to hold them. */
  readonly #unsent: Say[] = [];
  readonly #startedAt: number;
  #session: Session | undefined;
  #status: RoomStatus = 'reconnecting';
  #id = NOBODY;
  #lostAt = Infinity;
  #retryAt = Infinity;
  #retryWait = 0;

  constructor(options: JoinOptions) {
    const { clock = systemClock, predict = deadReckon, interpolate = interpolatePeer } = options;
    if (typeof options.transport?.connect !== 'function') {
      const message = 'join needs a transport, such as webSocketTransport(url).';
      throw new HalfspaceError('invalid-argument', message);
    }
    this.name = checkText('name', options.name);
    this.#room = checkText('room', options.room);
    this.#transport = options.transport;
    this.#clock = clock;
    this.#random = options.random ?? secureRandom;
    this.#secret = Array.from({ length: 4 }, () => this.#randomWord().toString(36)).join('-');
    this.#motion = new OwnMotion(predict);
    this.#roster = new Roster({
      clock,
      predict,
      interpolate,
      announce: (event, peer) => this.#events.emit(event, peer),
    });
    this.#startedAt = clock.now();
    this.#stopTicking = clock.every(1 / FRAMES_PER_SECOND, () => this.#tick());
  }

  get id(): number {
    return this.#id;
  }

  get status(): RoomStatus {
    return this.#status;
  }

  get peers(): Room['peers'] {
    return this.#roster.peers;
  }

  on<Name extends keyof RoomEvents>(event: Name, listener: (detail: RoomEvents[Name]) => void) {
    return this.#events.on(event, listener);
  }

  move({ position, yaw, velocity = [0, 0, 0] }: Parameters<Room['move']>[0]): void {
    this.#motion.set(position, yaw, velocity, this.#clock.now());
    this.#session?.update();
  }

  say(text: string): void {
    checkText('chat', text);
    if (this.#status === 'closed') throw new HalfspaceError('closed', 'This room has been left.');
    const outbox = this.#status === 'connected' ? this.#session!.outbox : this.#unsent;
    if (outbox.length >= MAX_WAITING_LINES) {
      const message = `At most ${MAX_WAITING_LINES} lines of chat can wait to be sent.`;
      throw new HalfspaceError('limit-exceeded', message);
    }
    const tag = this.#randomWord();
    this.#isNewTag(tag);
    outbox.push({ kind: 'say', tag, text });
    this.#session?.update();
  }

  leave(): void {
    this.#session?.leave();
    this.#close(undefined);
  }

  connect(): void {
    // The link may have been dead for a while before we noticed. Tags weed out what we did hear.
    const heardAllUntil = Math.max(this.#lostAt - 2 * SILENCE_TIMEOUT, this.#startedAt);
    const missed = Math.max(this.#clock.now() - heardAllUntil, 0);
    try {
      this.#session = new Session({
        transport: this.#transport,
        clock: this.#clock,
        motion: this.#motion,
        hello: { kind: 'hello', room: this.#room, name: this.name, secret: this.#secret, missed },
        welcomed: (id, everyone) => this.#welcomed(id, everyone),
        heard: (message) => this.#heard(message),
        lost: (error) => this.#lost(error),
      });
    } catch (error) {
      // A browser throws at once if, say, a secure page asks for an insecure socket.
      return this.#lost(unreachable(this.#transport, (error as Error).message));
    }
    this.#session.update();
  }

  #tick(): void {
    const now = this.#clock.now();
    if (this.#session) this.#session.update();
    else if (now >= this.#retryAt) this.connect();
    // Through a short break the others stay as they were. After a long one we cannot know.
    if (now - this.#lostAt > SILENCE_TIMEOUT) this.#roster.replace([]);
  }

  #welcomed(id: number, everyone: Joined[]): void {
    this.#id = id;
    this.#lostAt = Infinity;
    this.#retryWait = 0;
    this.#roster.replace(everyone);
    // A listener to those changes may have left the room.
    if (this.#status === 'closed') return this.#roster.replace([]);
    this.#session!.outbox.push(...this.#unsent.splice(0));
    this.#setStatus('connected', undefined);
  }

  #heard(message: Message<Move | Joined | Left | Said>): void {
    if (message.kind === 'move') this.#roster.move(message);
    else if (message.kind === 'joined') this.#roster.add(message);
    else if (message.kind === 'left') this.#roster.remove(message.who);
    else if (this.#isNewTag(message.tag)) {
      this.#events.emit('chat', { from: message.who, name: message.name, text: message.text });
    }
  }

  #lost(error: HalfspaceError): void {
    this.#unsent.unshift(...(this.#session?.outbox ?? []));
    this.#session = undefined;
    if (this.#id === NOBODY || error.code === 'protocol-mismatch') return this.#close(error);

    const now = this.#clock.now();
    // Chance spreads out a crowd that lost the same relay at the same moment.
    this.#retryAt = now + this.#retryWait * (1 - this.#random() / 2);
    this.#retryWait = Math.min(Math.max(2 * this.#retryWait, FIRST_RETRY), LONGEST_RETRY);
    if (this.#status !== 'connected') return;
    this.#lostAt = now;
    this.#setStatus('reconnecting', error);
    // The first attempt does not wait for a timer, which in a hidden tab could take a minute.
    if (this.status !== 'closed') this.connect();
  }

  #close(error: HalfspaceError | undefined): void {
    if (this.#status === 'closed') return;
    this.#session = undefined;
    this.#stopTicking();
    this.#setStatus('closed', error);
    this.#roster.replace([]);
  }

  #setStatus(status: RoomStatus, error: HalfspaceError | undefined): void {
    this.#status = status;
    this.#events.emit('status', { status, error });
  }

  /** Notes a tag. More are remembered than a relay can repeat. */
  #isNewTag(tag: number): boolean {
    if (this.#tagsSeen.has(tag)) return false;
    this.#tagsSeen.add(tag);
    const [oldest] = this.#tagsSeen;
    if (this.#tagsSeen.size > 4 * CHAT_HISTORY) this.#tagsSeen.delete(oldest);
    return true;
  }

  #randomWord(): number {
    return Math.floor(this.#random() * 2 ** 32);
  }
}
