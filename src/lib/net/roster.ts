// The table of everyone else in a room.

import type { Vec3 } from '../math/types.ts';
import type { Clock } from './clock.ts';
import type { Joined, Message, Move } from './messages.ts';
import { PeerMotion } from './peer-motion.ts';
import type { Interpolate, Predict } from './pose.ts';

/**
 * Someone else in the room. The pose is worked out when it is read, so it is always current and
 * moves smoothly at any frame rate. `{ ...peer }` takes a snapshot.
 */
export interface Peer {
  /** Their key in {@link Room.peers}. */
  readonly id: number;
  /** The name that they chose. Two people may choose the same. */
  readonly name: string;
  /** False until their first move arrives. Till then the pose is all zeros: do not draw them. */
  readonly placed: boolean;
  /** In metres. */
  readonly position: Vec3;
  /** In radians about +Y; 0 faces -Z. */
  readonly yaw: number;
  /** In metres per second. */
  readonly velocity: Vec3;
}

export interface RosterOptions {
  clock: Clock;
  predict: Predict;
  interpolate: Interpolate;
  announce(event: 'join' | 'leave', peer: Peer): void;
}

export class Roster {
  readonly peers = new Map<number, Peer>();
  readonly #motions = new Map<number, PeerMotion>();
  readonly #options: RosterOptions;

  constructor(options: RosterOptions) {
    this.#options = options;
  }

  add({ who, name, latest }: Joined): void {
    const { clock, predict, interpolate, announce } = this.#options;
    const known = this.#motions.get(who);
    const motion = known ?? new PeerMotion(predict, interpolate);
    if (latest) motion.add(latest.motion, latest.sequence, clock.now(), latest.age);
    if (known) return;
    const peer = livePeer(who, name, motion, clock);
    this.#motions.set(who, motion);
    this.peers.set(who, peer);
    announce('join', peer);
  }

  /** A move never adds anyone, so a delayed heartbeat cannot bring back someone who has left. */
  move({ sender, sequence, motion }: Message<Move>): void {
    this.#motions.get(sender)?.add(motion, sequence, this.#options.clock.now());
  }

  remove(id: number): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    this.peers.delete(id);
    this.#motions.delete(id);
    this.#options.announce('leave', peer);
  }

  /** Makes the table match a full list. Leavers go first, so that nobody is ever there twice. */
  replace(everyone: readonly Joined[]): void {
    const names = new Map(everyone.map(({ who, name }) => [who, name]));
    for (const { id, name } of this.peers.values()) {
      if (names.get(id) !== name) this.remove(id);
    }
    for (const joined of everyone) this.add(joined);
  }
}

function livePeer(id: number, name: string, motion: PeerMotion, clock: Clock): Peer {
  return {
    id,
    name,
    get placed() {
      return motion.placed;
    },
    get position() {
      return motion.poseAt(clock.now()).position;
    },
    get yaw() {
      return motion.poseAt(clock.now()).yaw;
    },
    get velocity() {
      return motion.poseAt(clock.now()).velocity;
    },
  };
}
