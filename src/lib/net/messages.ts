// Everything that can be said. frame.ts turns these into bytes and back.

import type { PeerPose } from './pose.ts';

/** The whole state of one person, so that any one of these makes up for all that were lost. */
export interface Motion extends PeerPose {
  /** Milliseconds on the sender's clock, modulo 2³². */
  stamp: number;
}

/** Asks for a place in a room. Repeated until it is answered. */
export interface Hello {
  kind: 'hello';
  room: string;
  name: string;
  /** Known only to this client and the relay. Whoever comes back with it is the same person. */
  secret: string;
  /** Seconds of recent chat that this client may have missed. 0 for a newcomer. */
  missed: number;
}

/** Opens every frame. Its sequence counts frames, so gaps in it are losses. */
export interface Receipt {
  kind: 'receipt';
  /** The sequence of the newest frame that has come the other way. */
  echo: number;
  /** The sequence of the ordered message that is wanted next. All before it have arrived. */
  wanted: number;
}

/** Sent when the others' guess has gone wrong, and as a heartbeat. Never sent twice. */
export interface Move {
  kind: 'move';
  motion: Motion;
}

export interface Goodbye {
  kind: 'goodbye';
}

/** The relay's last word on a connection. */
export interface Refusal {
  kind: 'refusal';
  code: string;
  reason: string;
}

/** A line of chat on its way to the relay. */
export interface Say {
  kind: 'say';
  /** A random number that names this line, so that it is shown once even if a relay restarts. */
  tag: number;
  text: string;
}

/** A line of chat on its way from the relay. */
export interface Said {
  kind: 'said';
  who: number;
  name: string;
  tag: number;
  text: string;
}

export interface Joined {
  kind: 'joined';
  who: number;
  name: string;
  /** Their latest move, if any, with its sequence and its age in seconds. */
  latest: { sequence: number; age: number; motion: Motion } | undefined;
}

export interface Left {
  kind: 'left';
  who: number;
}

/** Ends the list of who is already there, and gives the newcomer an id. */
export interface Welcome {
  kind: 'welcome';
  who: number;
}

/** What must arrive once and in order. These share one run of sequence numbers. */
export type Ordered = Say | Said | Joined | Left | Welcome;

export type Body = Hello | Receipt | Move | Goodbye | Refusal | Ordered;

/** Each message says who it is from, so it means the same by whatever route it came. */
export type Message<Of extends Body = Body> = Of & { sender: number; sequence: number };
