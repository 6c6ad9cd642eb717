// One connection from a client to a relay, from its hello to its end. A room outlives many.

import { HalfspaceError } from '../math/error.ts';
import type { Clock } from './clock.ts';
import { decodeFrame, encodeFrame, encodeMessage, FRAME_HEADER } from './frame.ts';
import { NOBODY } from './ids.ts';
import { HEARTBEAT_INTERVAL, ROOM_LIMITS, SILENCE_TIMEOUT } from './limits.ts';
import { Link } from './link.ts';
import type { Hello, Joined, Left, Message, Move, Said, Say } from './messages.ts';
import type { OwnMotion } from './own-motion.ts';
import { TokenBucket } from './rate-limit.ts';
import type { Connection, Transport } from './transport.ts';

/** Well inside what the relay allows, since frames bunch up on the way. */
export const FRAMES_PER_SECOND = 30;
const FRAME_BURST = 3;

/** Seconds to wait for an answer to a hello or a line of chat before repeating it. */
const RESEND_AFTER = 0.5;
const LINES_IN_FLIGHT = 5;

export interface SessionOptions {
  transport: Transport;
  clock: Clock;
  hello: Hello;
  motion: OwnMotion;
  /** We are in, and these are the others. */
  welcomed(id: number, everyone: Joined[]): void;
  heard(message: Message<Move | Joined | Left | Said>): void;
  lost(error: HalfspaceError): void;
}

export class Session {
  readonly #options: SessionOptions;
  readonly #connection: Connection;
  readonly #link = new Link<Say>({ window: LINES_IN_FLIGHT, resendAfter: RESEND_AFTER });
  readonly #allowance = new TokenBucket(FRAMES_PER_SECOND, FRAME_BURST);
  readonly #alreadyThere: Joined[] = [];
  #id = NOBODY;
  #open = true;
  #sentAt = -Infinity;
  #updatedAt: number;
  /** Seconds for which we have listened and heard nothing. */
  #silence = 0;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#updatedAt = options.clock.now();
    this.#connection = options.transport.connect(options.hello.room, {
      receive: (frame) => this.#receive(frame),
      closed: (reason) => this.#lose(unreachable(options.transport, reason)),
    });
  }

  /** Our lines that the relay has not confirmed. Add to it to say something. */
  get outbox(): Say[] {
    return this.#link.unconfirmed;
  }

  /** Sends what is due, and notices silence. Safe to call at any time, however often. */
  update(): void {
    if (!this.#open) return;
    const now = this.#options.clock.now();
    // If we were the ones asleep, the relay's frames may be waiting just behind this call.
    this.#silence += Math.min(now - this.#updatedAt, HEARTBEAT_INTERVAL);
    this.#updatedAt = now;
    if (this.#silence > SILENCE_TIMEOUT) {
      const reason = `no answer in ${SILENCE_TIMEOUT} seconds`;
      return this.#lose(unreachable(this.#options.transport, reason));
    }
    if (this.#isDue(now) && this.#allowance.take(now)) this.#send(now);
  }

  /** Sends the lines that are still waiting, says goodbye, and closes. */
  leave(): void {
    if (!this.#open) return;
    const now = this.#options.clock.now();
    while (this.#id !== NOBODY && this.#link.hasNews(now)) this.#send(now);
    this.#connection.send(encodeFrame([encodeMessage({ kind: 'goodbye' }, this.#id, 0)]));
    this.#open = false;
    this.#connection.close();
  }

  #isDue(now: number): boolean {
    const quiet = now - this.#sentAt;
    if (this.#link.hasNews(now)) return true;
    if (this.#id === NOBODY) return quiet >= RESEND_AFTER;
    return quiet >= HEARTBEAT_INTERVAL || this.#options.motion.isDue(now);
  }

  #send(now: number): void {
    const { hello, motion } = this.#options;
    const rest: Uint8Array[] = [];
    if (this.#id === NOBODY) rest.push(encodeMessage(hello, NOBODY, 0));
    else if (motion.isDue(now)) rest.push(motion.write(this.#id, now, this.#connection.reliable));
    const budget = ROOM_LIMITS.frameBytes - FRAME_HEADER.length - (rest[0]?.length ?? 0);
    this.#sentAt = now;
    this.#connection.send(encodeFrame([...this.#link.write(this.#id, now, budget), ...rest]));
  }

  #receive(frame: Uint8Array): void {
    if (!this.#open) return;
    let messages: Message[];
    try {
      messages = decodeFrame(frame);
    } catch (error) {
      if (!(error instanceof HalfspaceError)) throw error;
      return this.#lose(error);
    }
    this.#silence = 0;
    for (const message of messages) {
      // A listener may have left the room part of the way through the frame.
      if (this.#open) this.#read(message);
    }
    // A hidden tab's timers may fire once a minute, but frames still reach it at once. Answering
    // them from here is what keeps it in the room.
    this.update();
  }

  #read(message: Message): void {
    switch (message.kind) {
      case 'receipt':
        this.#link.readReceipt(message, this.#options.clock.now());
        break;
      case 'refusal':
        this.#lose(new HalfspaceError(message.code, message.reason));
        break;
      case 'move':
        this.#options.heard(message);
        break;
      case 'welcome':
        if (!this.#link.accept(message)) break;
        this.#id = message.who;
        this.#options.motion.announce();
        this.#options.welcomed(message.who, this.#alreadyThere.splice(0));
        break;
      case 'joined':
      case 'left':
      case 'said':
        if (!this.#link.accept(message)) break;
        if (this.#id !== NOBODY) this.#options.heard(message);
        else if (message.kind === 'joined') this.#alreadyThere.push(message);
        break;
    }
  }

  #lose(error: HalfspaceError): void {
    if (!this.#open) return;
    this.#open = false;
    this.#connection.close();
    this.#options.lost(error);
  }
}

export function unreachable({ address }: Transport, reason: string | undefined): HalfspaceError {
  return new HalfspaceError(
    'unreachable',
    `Cannot reach a relay at ${address}${reason ? ` (${reason})` : ''}. ` +
      'Is it running, and does it allow this origin?',
  );
}
