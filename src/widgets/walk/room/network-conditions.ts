// Makes the page's real connection worse on purpose, and keeps a log of what crosses it.

import type { Transport } from 'halfspace/net';

export interface LoggedPacket {
  /** Seconds, on the clock of `performance.now()`. */
  time: number;
  way: 'sent' | 'received';
  bytes: number;
  lost: boolean;
}

/** Seconds of packets that are kept. */
export const LOG_TIME = 5;

/** Seconds: the least that TCP waits, beyond a round trip, before it sends something again. */
const RESEND_AFTER = 0.2;

const now = () => performance.now() / 1000;

export class NetworkConditions {
  /** The share of packets that are lost, each way. */
  loss = 0;
  /** Seconds that are added, each way. */
  delay = 0;
  /** The latest last. Undefined while nobody is looking. */
  log: LoggedPacket[] | undefined;

  readonly #random: () => number;

  constructor(random = Math.random) {
    this.#random = random;
  }

  /**
   * Between tabs a lost packet is gone, as in UDP. A relay is reached by TCP, which sends it again
   * and holds back all that follow until it has come.
   */
  over(transport: Transport): Transport {
    const resends = !transport.group;
    return {
      address: transport.address,
      group: transport.group,
      connect: (room, listener) => {
        const [inwards, outwards] = [this.#lane('received', resends), this.#lane('sent', resends)];
        const connection = transport.connect(room, {
          receive: (frame) => inwards.carry(frame, (arrived) => listener.receive(arrived)),
          leased: (id) => listener.leased?.(id),
          closed(reason) {
            inwards.flush();
            if (inwards.isOpen) listener.closed(reason);
          },
        });
        return {
          reliable: resends && connection.reliable,
          get congested() {
            return connection.congested;
          },
          send: (frame) => outwards.carry(frame, (leaving) => connection.send(leaving)),
          close() {
            inwards.close();
            outwards.flush();
            connection.close();
          },
        };
      },
    };
  }

  #lane(way: LoggedPacket['way'], resends: boolean): Lane {
    return new Lane((bytes) => {
      const lost = this.#random() < this.loss;
      this.#note({ time: now(), way, bytes, lost });
      if (!lost) return this.delay;
      return resends ? 3 * this.delay + RESEND_AFTER : undefined;
    });
  }

  #note(packet: LoggedPacket): void {
    this.log?.push(packet);
    while (this.log && this.log[0].time < packet.time - LOG_TIME) this.log.shift();
  }
}

/** One direction of a connection. Frames leave it in the order that they came. */
class Lane {
  isOpen = true;
  readonly #secondsFor: (bytes: number) => number | undefined;
  readonly #held: { due: number; deliver(): void }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @param secondsFor - How long a frame takes, or undefined if it never arrives. */
  constructor(secondsFor: (bytes: number) => number | undefined) {
    this.#secondsFor = secondsFor;
  }

  carry<Bytes extends Uint8Array>(frame: Bytes, deliver: (frame: Bytes) => void): void {
    const seconds = this.#secondsFor(frame.length);
    if (seconds === undefined) return;
    if (seconds === 0 && this.#held.length === 0) return deliver(frame);
    const copy = frame.slice() as Bytes;
    this.#held.push({ due: now() + seconds, deliver: () => deliver(copy) });
    if (this.#held.length === 1) this.#deliverUntil(-Infinity);
  }

  flush(): void {
    this.#deliverUntil(Infinity);
  }

  close(): void {
    this.isOpen = false;
    this.#held.length = 0;
  }

  #deliverUntil(time: number): void {
    while (this.#held.length > 0 && this.#held[0].due <= time) this.#held.shift()!.deliver();
    clearTimeout(this.#timer);
    if (this.#held.length === 0) return;
    const wait = 1000 * (this.#held[0].due - now());
    this.#timer = setTimeout(() => this.#deliverUntil(now()), wait);
  }
}
