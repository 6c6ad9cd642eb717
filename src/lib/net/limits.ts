import { HalfspaceError } from '../math/error.ts';

/** What a room allows. Text is counted in Unicode code points, so every script gets as much. */
export const ROOM_LIMITS = {
  /** Characters in a person's name. */
  nameLength: 32,
  /** Characters in a room's name. */
  roomLength: 64,
  /** Characters in a line of chat. At four bytes each, the longest line still fits one frame. */
  chatLength: 280,
  /** Bytes in one frame from a client: small enough to cross the Internet as a single packet. */
  frameBytes: 1200,
} as const;

/** People in a room, unless the relay is told otherwise. */
export const DEFAULT_CAPACITY = 256;

/** Seconds between signs of life, in both directions. */
export const HEARTBEAT_INTERVAL = 1;

/** Seconds without a sign of life before the other end is given up. */
export const SILENCE_TIMEOUT = 10;

/** Lines that a relay remembers, for people who come back after losing their connection. */
export const CHAT_HISTORY = 256;

const TEXTS = {
  name: { label: 'A name', most: ROOM_LIMITS.nameLength },
  room: { label: "A room's name", most: ROOM_LIMITS.roomLength },
  chat: { label: 'A line of chat', most: ROOM_LIMITS.chatLength },
};

/** Returns the text as it is, or throws if it is too long, or is a name with nothing in it. */
export function checkText(kind: keyof typeof TEXTS, text: string): string {
  const { label, most } = TEXTS[kind];
  if (typeof text !== 'string' || (kind !== 'chat' && text.trim() === '')) {
    throw new HalfspaceError('invalid-argument', `${label} must be some text.`);
  }
  // A code point is at most two UTF-16 units, so a huge text is refused without being copied.
  if (text.length > 2 * most || [...text].length > most) {
    throw new HalfspaceError('limit-exceeded', `${label} can have at most ${most} characters.`);
  }
  return text;
}
