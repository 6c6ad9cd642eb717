// The relay's end of one connection: what it lets in, and what it sends out.

import { HalfspaceError } from '../math/error.ts';
import { decodeFrame, encodeFrame, encodeMessage } from './frame.ts';
import { NOBODY } from './ids.ts';
import { HEARTBEAT_INTERVAL, ROOM_LIMITS, SILENCE_TIMEOUT } from './limits.ts';
import { Link } from './link.ts';
import type { Message, Receipt } from './messages.ts';
import { TokenBucket } from './rate-limit.ts';
import type { Connection } from './transport.ts';

const FRAMES_PER_SECOND = 40;
const FRAME_BURST = 80;

/** Unread frames, three seconds' worth, past which a client is sent nothing but heartbeats. */
const MAX_BACKLOG = 60;

/** Roster changes and lines that may wait for one client. */
const MAX_UNCONFIRMED = 16_384;

/** How much of them may be on its way at once, and in one frame. */
const WINDOW = 1024;
const ORDERED_BYTES = 65_536;

const RESEND_AFTER = 0.3;

export class RelayClient {
  readonly link: Link;
  readonly #connection: Connection;
  readonly #allowance = new TokenBucket(FRAMES_PER_SECOND, FRAME_BURST);
  #sentAt = -Infinity;
  /** When it last showed that it reads what we send. Talking without listening does not count. */
  #aliveAt: number;

  constructor(connection: Connection, now: number) {
    this.#connection = connection;
    this.#aliveAt = now;
    const resendAfter = connection.reliable ? Infinity : RESEND_AFTER;
    this.link = new Link({ window: WINDOW, resendAfter });
  }

  /** The messages in a frame. Throws if the frame breaks a rule. */
  decode(frame: Uint8Array, now: number): Message[] {
    if (frame.length > ROOM_LIMITS.frameBytes) {
      const message = `A frame can have at most ${ROOM_LIMITS.frameBytes} bytes.`;
      throw new HalfspaceError('limit-exceeded', message);
    }
    if (!this.#allowance.take(now)) {
      const message = `A client can send at most ${FRAMES_PER_SECOND} frames a second.`;
      throw new HalfspaceError('limit-exceeded', message);
    }
    return decodeFrame(frame);
  }

  readReceipt(receipt: Message<Receipt>, now: number): void {
    if (this.link.readReceipt(receipt, now)) this.#aliveAt = now;
  }

  isStalled(now: number): boolean {
    return now - this.#aliveAt > SILENCE_TIMEOUT || this.link.unconfirmed.length > MAX_UNCONFIRMED;
  }

  /** Sends one frame with all that is due, or none if there is nothing to say. */
  flush(now: number, moves: readonly Uint8Array[]): void {
    // Moves that a slow reader misses are not kept. The next heartbeats will replace them.
    const keepingUp = this.link.backlog < MAX_BACKLOG;
    const hasNews = moves.some((bytes) => bytes.length > 0) || this.link.hasNews(now);
    if (!(keepingUp && hasNews) && now - this.#sentAt < HEARTBEAT_INTERVAL) return;
    this.#sentAt = now;
    const messages = this.link.write(NOBODY, now, keepingUp ? ORDERED_BYTES : 0);
    this.#connection.send(encodeFrame(keepingUp ? [...messages, ...moves] : messages));
  }

  close(refusal?: HalfspaceError): void {
    if (refusal) {
      const body = { kind: 'refusal', code: refusal.code, reason: refusal.message } as const;
      this.#connection.send(encodeFrame([encodeMessage(body, NOBODY, 0)]));
    }
    this.#connection.close();
  }
}
