// What a program sees of a room.

import type { HalfspaceError } from '../math/error.ts';
import type { Random } from '../math/random.ts';
import type { Vec3 } from '../math/types.ts';
import type { Clock } from './clock.ts';
import type { Interpolate, Predict } from './pose.ts';
import type { Peer } from './roster.ts';
import type { Transport } from './transport.ts';

/** Which room to enter, as whom, and by what route. */
export interface JoinOptions {
  /** How to reach the others, such as `webSocketTransport(url)`. */
  transport: Transport;
  /** The room's name, of up to 64 characters. A room exists while someone is in it. */
  room: string;
  /** Your name, of up to 32 characters. */
  name: string;
  /** How positions are guessed between messages. By default, in a straight line. */
  predict?: Predict;
  /** How a peer's samples become a pose. By default, {@link interpolatePeer}. */
  interpolate?: Interpolate;
  /** By default, the system's. */
  clock?: Clock;
  /** By default, the system's. It makes your secret, so give no two people the same seed. */
  random?: Random;
}

/** `reconnecting` mends itself. `closed` is final. */
export type RoomStatus = 'connected' | 'reconnecting' | 'closed';

/** A line that someone else said. */
export interface ChatLine {
  /** The speaker's id: their key in {@link Room.peers}, if they are still there. */
  from: number;
  /** The speaker's name. */
  name: string;
  /** Exactly what they said. Show it as text, never as HTML. */
  text: string;
}

/** The events of a room, and what their listeners are given. */
export interface RoomEvents {
  /** Someone has been added to `peers`. Not sent for those who were there before you. */
  join: Peer;
  /** Someone has been taken out of `peers`. */
  leave: Peer;
  /** Someone else has spoken. Each line comes once, in order. Your own lines do not come back. */
  chat: ChatLine;
  /** The status has changed. */
  status: {
    /** The new status. */
    status: RoomStatus;
    /** Why the connection was lost, unless you left. */
    error: HalfspaceError | undefined;
  };
}

/** Your place in a room. It keeps itself up to date: there is nothing to call each frame. */
export interface Room {
  /** Your key in the others' `peers`. It changes only after a long break or a relay's restart. */
  readonly id: number;
  /** Your name. */
  readonly name: string;
  /** The state of the connection. */
  readonly status: RoomStatus;
  /** Everyone else, by id. */
  readonly peers: ReadonlyMap<number, Peer>;
  /**
   * Says where you are. Call it every frame if you like: the room sends only what the others
   * could not have guessed. After half a second without a call, you stand still at that position.
   */
  move(pose: {
    /** In metres. */
    position: Readonly<Vec3>;
    /** In radians about +Y; 0 faces -Z. */
    yaw: number;
    /** In metres per second. Zero by default, but giving it saves most of the traffic. */
    velocity?: Readonly<Vec3>;
  }): void;
  /**
   * Says a line of up to 280 characters to the others, or throws if it is longer. A line waits
   * its turn while the connection is down, or if five have gone in the last five seconds.
   */
  say(text: string): void;
  /** Listens for an event. Returns a function that stops listening. */
  on<Name extends keyof RoomEvents>(
    event: Name,
    listener: (detail: RoomEvents[Name]) => void,
  ): () => void;
  /** Leaves for good, and lets go of the connection and the timer so that a program can exit. */
  leave(): void;
}
