// What chapter 5 tells the reader to try, and what it says will happen.

import { expect, test } from 'vitest';
import { byPvs, movesSent } from '~/widgets/figures/network/calls-chat-and-crowds/crowd.ts';
import { readoutOf } from '../../support/readout.ts';

test.each([
  [
    'a calm network keeps the order',
    'weather',
    { jitter: 0, loss: 0 },
    '1, 2, 3, 4, 5, 6, 7, 8, 9, 10',
  ],
  [
    'TCP holds back the packets behind a loss',
    'head-of-line',
    {},
    '8 of 8. 3 packets arrived safely',
  ],
  ['UDP holds back nothing', 'head-of-line', { protocol: 'udp' }, '7 of 8. None waits'],
  [
    'the packets to the group are all accounted for',
    'hybrid',
    {},
    /9 by multicast.* 3 greetings and 6 steps/,
  ],
  ['a clash is never called impossible', 'birthday', { people: 2 }, 'under 1%'],
  ['a late packet hits the next owner of an id', 'wrong-person', {}, 'Cleo is out'],
  ['generations protect the next owner', 'generations', {}, 'She ignores it'],
  ['the loss of the last message leaves no gap', 'gaps', { lost: [8] }, 'a count of 0'],
  ['a heartbeat mends a lost step', 'two-worlds', { step: 99 }, 'world is right'],
  ['two losses can leave Ben wrong', 'two-worlds', { lost: [5, 9] }, 'still is at the end'],
  ['heartbeats converge at 50% loss', 'drift', { loss: 0.5, heartbeat: 'quick' }, 'is 0.00 m'],
  ['a long timeout drops nobody by mistake', 'timeouts', { timeout: 10 }, 'mistake 0 times'],
  ['two packets do the work of forty', 'keys', {}, '40 packets. Press and release take 2.'],
  ['a longer walk still takes two packets', 'keys', { press: 0.1, release: 3.6 }, 'take 2.'],
  [
    'looking back keeps the copy out of the walls',
    'buffer',
    { interpolationDelay: 0.2 },
    'goes 0.00 m',
  ],
  ['a shorter look back is not enough', 'buffer', { interpolationDelay: 0.16 }, /goes 0\.[1-9]/],
  [
    'half the jitter needs half the look back',
    'buffer',
    { jitter: 0.05, interpolationDelay: 0.1 },
    'goes 0.00 m',
  ],
  ['more loss loses more packets', 'weather', { loss: 0.5 }, 'receives 1, 3, 4, 5, 10.'],
  [
    'the straight stretch is free at any tolerance',
    'tolerance',
    { tolerance: 0.01 },
    'sends 42 packets',
  ],
  ['unequal journeys put the offset out by half', 'clocks', { reachesBen: 0.35 }, '50 ms out'],
  [
    'chat survives the loss of its repairs',
    'chat',
    { lost: ['say 1', 'again 0', 'say 4'] },
    'reads “do not open it”',
  ],
  [
    'only a heartbeat shows that the last line is lost',
    'last-word',
    { lost: ['say 1', 'heartbeat 0'] },
    'reads “jump”, so far',
  ],
  [
    'doubles alone put a lamp with no inbox out of step',
    'lamp',
    { loss: 0 },
    /lamp flips [7-9] times.*it flips 6 times/,
  ],
])(
  '%s',
  async (_, name, patch, words) => {
    expect(await readoutOf(`network/${name}`, patch)).toMatch(words);
  },
  30_000,
);

test('the PVS about halves the moves of a crowd, and a cap bounds them', () => {
  expect(movesSent(40, {})).toBe(40 * 39);
  expect(movesSent(40, { interest: byPvs }) / (40 * 39)).toBeCloseTo(0.5, 1);
  expect(movesSent(40, { interest: byPvs, nearest: 4 })).toBe(40 * 4);
}, 30_000);
