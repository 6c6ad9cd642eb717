// As little of a WebSocket client as will do, so that one process can hold a thousand of them
// and still leave a core to the server. It reads into one shared buffer, past Node's streams.

import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

const BINARY = 0x82;
const MASKED = 0x80;
const MASK = randomBytes(4);

const shared = Buffer.alloc(2 ** 17);

export interface LightSocket {
  /** Takes at most 125 bytes. */
  send(payload: Uint8Array): void;
  close(): void;
}

export interface LightListener {
  opened(): void;
  /** The bytes are good only during the call. */
  receive(payload: Uint8Array): void;
  lost(cause?: Error): void;
}

export function lightSocket(url: string, listener: LightListener): LightSocket {
  const { hostname, host, port, pathname } = new URL(url);
  let isOpen = false;
  let unread: Buffer | undefined;

  /** Each returns how many bytes it took: none, if it needs more. */
  const readHandshake = (bytes: Buffer): number => {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    isOpen = true;
    if (bytes.indexOf('HTTP/1.1 101') === 0) listener.opened();
    else socket.destroy();
    return end + 4;
  };
  const readMessage = (bytes: Buffer): number => {
    const start = bytes[1] === 127 ? 10 : bytes[1] === 126 ? 4 : 2;
    if (bytes.length < start) return 0;
    const end =
      start +
      (start === 2 ? bytes[1] : start === 4 ? bytes.readUInt16BE(2) : bytes.readUInt32BE(6));
    if (bytes.length < end) return 0;
    if (bytes[0] === BINARY) listener.receive(bytes.subarray(start, end));
    else socket.destroy();
    return end;
  };
  const callback = (count: number) => {
    let bytes: Buffer = shared.subarray(0, count);
    if (unread) bytes = Buffer.concat([unread, bytes]);
    for (;;) {
      const taken = isOpen ? readMessage(bytes) : readHandshake(bytes);
      if (taken === 0 || taken === bytes.length) {
        unread = taken === 0 ? Buffer.from(bytes) : undefined;
        return true;
      }
      bytes = bytes.subarray(taken);
    }
  };

  const onread = { buffer: shared, callback };
  const socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
  socket.on('error', listener.lost).on('close', () => listener.lost());
  socket.write(
    `GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
  );
  return {
    send(payload) {
      const { length } = payload;
      if (length > 125) throw new Error(`A light socket cannot send ${length} bytes.`);
      const message = Buffer.allocUnsafe(6 + length);
      message[0] = BINARY;
      message[1] = MASKED | length;
      message.set(MASK, 2);
      for (let at = 0; at < length; at++) message[6 + at] = payload[at] ^ MASK[at & 3];
      socket.write(message);
    },
    close: () => void socket.removeAllListeners('close').destroy(),
  };
}
