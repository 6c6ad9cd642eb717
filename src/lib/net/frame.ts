// Messages to and from bytes.
//
//   frame    'H' 'S' version:u8, then messages to the end
//   message  kind:u8 sender:u32 sequence:u16 length:u16, then that many bytes of body
//
// A reader skips a kind that it does not know, and any bytes at the end of a body, so both can be
// added without a new version. The first three bytes stay the same in every version.

import { HalfspaceError } from '../math/error.ts';
import { ByteReader, ByteWriter, concatenate } from './bytes.ts';
import { checkText } from './limits.ts';
import type { Body, Message, Motion } from './messages.ts';

export const PROTOCOL_VERSION = 1;
export const FRAME_HEADER = Uint8Array.of(0x48, 0x53, PROTOCOL_VERSION);

/** A kind's number on the wire is its place in this list. */
const KINDS = [
  'hello',
  'receipt',
  'move',
  'goodbye',
  'refusal',
  'say',
  'said',
  'joined',
  'left',
  'welcome',
] as const;

const LENGTH_AT = 7;
const BODY_AT = 9;

/** Room for the longest message: a full line of chat under a full name. */
const scratch = new ByteWriter(2048);

// #region encode
export function encodeMessage(body: Body, sender: number, sequence: number): Uint8Array {
  const writer = scratch.clear();
  writer.uint8(KINDS.indexOf(body.kind)).uint32(sender).uint16(sequence).uint16(0);
  writeBody(writer, body);
  writer.patchUint16(LENGTH_AT, writer.length - BODY_AT);
  return writer.copy();
}

/** Takes messages already encoded, so that a relay encodes each move once for all who hear it. */
export function encodeFrame(messages: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  return concatenate([FRAME_HEADER, ...messages]);
}
// #endregion

/** All of a frame's messages, checked against the limits. One bad message fails the whole. */
export function decodeFrame(frame: Uint8Array): Message[] {
  if (frame[0] !== FRAME_HEADER[0] || frame[1] !== FRAME_HEADER[1]) {
    throw new HalfspaceError('wrong-format', "The other end does not speak Halfspace's protocol.");
  }
  const reader = new ByteReader(frame.subarray(2));
  const version = reader.uint8();
  if (version !== PROTOCOL_VERSION) {
    throw new HalfspaceError(
      'protocol-mismatch',
      `The other end speaks version ${version} of the protocol, and this end speaks version ` +
        `${PROTOCOL_VERSION}. Reload the page, or use the same release of Halfspace at both ends.`,
    );
  }

  const messages: Message[] = [];
  while (!reader.done) {
    const kind: Body['kind'] | undefined = KINDS[reader.uint8()];
    const sender = reader.uint32();
    const sequence = reader.uint16();
    const body = new ByteReader(reader.bytes(reader.uint16()));
    if (kind) messages.push(Object.assign(readBody(body, kind), { sender, sequence }));
  }
  return messages;
}

function writeBody(writer: ByteWriter, body: Body): ByteWriter {
  switch (body.kind) {
    case 'hello':
      return writer.text(body.room).text(body.name).text(body.secret).float(body.missed);
    case 'receipt':
      return writer.uint16(body.echo).uint16(body.wanted);
    case 'move':
      return writeMotion(writer, body.motion);
    case 'goodbye':
      return writer;
    case 'refusal':
      return writer.text(body.code).text(body.reason);
    case 'say':
      return writer.uint32(body.tag).text(body.text);
    case 'said':
      return writer.uint32(body.who).text(body.name).uint32(body.tag).text(body.text);
    case 'joined': {
      const { who, name, latest } = body;
      writer.uint32(who).text(name);
      if (!latest) return writer.uint8(0);
      return writeMotion(writer.uint8(1).uint16(latest.sequence).float(latest.age), latest.motion);
    }
    case 'left':
    case 'welcome':
      return writer.uint32(body.who);
  }
}

/** Fields are read in the order in which they are written down here. */
function readBody(reader: ByteReader, kind: Body['kind']): Body {
  const name = () => checkText('name', reader.text());
  const chat = () => checkText('chat', reader.text());
  switch (kind) {
    case 'hello': {
      const room = checkText('room', reader.text());
      return { kind, room, name: name(), secret: reader.text(), missed: reader.float() };
    }
    case 'receipt':
      return { kind, echo: reader.uint16(), wanted: reader.uint16() };
    case 'move':
      return { kind, motion: readMotion(reader) };
    case 'goodbye':
      return { kind };
    case 'refusal':
      return { kind, code: reader.text(), reason: reader.text() };
    case 'say':
      return { kind, tag: reader.uint32(), text: chat() };
    case 'said':
      return { kind, who: reader.uint32(), name: name(), tag: reader.uint32(), text: chat() };
    case 'joined':
      return {
        kind,
        who: reader.uint32(),
        name: name(),
        latest: reader.uint8()
          ? { sequence: reader.uint16(), age: reader.float(), motion: readMotion(reader) }
          : undefined,
      };
    case 'left':
    case 'welcome':
      return { kind, who: reader.uint32() };
  }
}

function writeMotion(writer: ByteWriter, { stamp, position, yaw, velocity }: Motion): ByteWriter {
  return writer.uint32(stamp).vector(position).float(yaw).vector(velocity);
}

function readMotion(reader: ByteReader): Motion {
  return {
    stamp: reader.uint32(),
    position: reader.vector(),
    yaw: reader.float(),
    velocity: reader.vector(),
  };
}
