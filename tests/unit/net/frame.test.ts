import { expect, test } from 'vitest';
import { decodeFrame, encodeFrame, encodeMessage } from '../../../src/lib/net/frame.ts';
import { IdServer } from '../../../src/lib/net/ids.ts';
import { Link } from '../../../src/lib/net/link.ts';
import { sequenceGap } from '../../../src/lib/net/sequence.ts';

const motion = { stamp: 1000, position: [1, 2, 3], yaw: 0.5, velocity: [0, 0, -2] };

test.each([
  { kind: 'hello', room: 'hall', name: 'Red', secret: 'abc', missed: 2.5 },
  { kind: 'receipt', echo: 65535, wanted: 3 },
  { kind: 'move', motion },
  { kind: 'goodbye' },
  { kind: 'refusal', code: 'room-full', reason: 'Full.' },
  { kind: 'say', tag: 2 ** 32 - 1, text: '你好' },
  { kind: 'said', who: 7, name: '𝄞'.repeat(32), tag: 1, text: '𝄞'.repeat(280) },
  { kind: 'joined', who: 7, name: 'Red', latest: undefined },
  { kind: 'joined', who: 7, name: 'Red', latest: { sequence: 4, age: 0.25, motion } },
  { kind: 'left', who: 7 },
  { kind: 'welcome', who: 2 ** 32 - 1 },
])('$kind survives the trip, and no part of it is taken for the whole', (body) => {
  const frame = encodeFrame([encodeMessage(body, 0xfedc0001, 65535)]);
  expect(decodeFrame(frame)).toEqual([{ ...body, sender: 0xfedc0001, sequence: 65535 }]);
  for (let length = 4; length < frame.length; length++) {
    expect(() => decodeFrame(frame.subarray(0, length))).toThrow(/middle of a message/);
  }
});

test('a move has the bytes that the manual gives', () => {
  const frame = encodeFrame([encodeMessage({ kind: 'move', motion }, 0x00020001, 7)]);
  const documented = `48 53 01  02 01000200 0700 2000  e8030000
    0000803f 00000040 00004040  0000003f  00000000 00000000 000000c0`;
  expect(Buffer.from(frame).toString('hex')).toBe(documented.replace(/\s/g, ''));
});

test('unknown kinds, and extra bytes in a known one, are skipped', () => {
  const unknown = Uint8Array.of(200, 0, 0, 0, 0, 0, 0, 2, 0, 9, 9);
  const longer = Uint8Array.of(8, 0, 0, 0, 0, 0, 0, 5, 0, 7, 0, 0, 0, 9);
  expect(decodeFrame(encodeFrame([unknown, longer]))).toMatchObject([{ kind: 'left', who: 7 }]);
});

test('sequences are compared the short way round', () => {
  expect([sequenceGap(65535, 1), sequenceGap(1, 65535), sequenceGap(5, 5)]).toEqual([2, -2, 0]);
});

test('ordered messages stay in order across a wrap, with every third frame lost', () => {
  const [sender, receiver] = [0, 1].map(() => new Link({ window: 500, resendAfter: 1 }));
  const total = 70_000;
  let queued = 0;
  const received = [];
  const pass = (from, to, now) => {
    const messages = decodeFrame(encodeFrame(from.write(1, now, Infinity)));
    for (const message of now % 3 === 0 ? [] : messages) {
      if (message.kind === 'receipt') to.readReceipt(message, now);
      else if (to.accept(message)) received.push(message.who);
    }
  };
  for (let now = 0; now < 400; now++) {
    while (queued < total && sender.unconfirmed.length < 500) {
      sender.unconfirmed.push({ kind: 'left', who: queued++ });
    }
    pass(sender, receiver, now);
    pass(receiver, sender, now);
  }
  expect(received).toHaveLength(total);
  expect(received.every((who, index) => who === index)).toBe(true);
});

test('ids are never 0, run out with the slots, and wrap their generation', () => {
  const ids = new IdServer(0.999999);
  const leased = Array.from({ length: 65535 }, () => ids.lease());
  expect(new Set(leased).size).toBe(65535);
  expect(ids.lease()).toBeUndefined();
  ids.release(leased[0]);
  expect([leased[0], ids.lease()]).toEqual([0xffff0001, 1]);
});
