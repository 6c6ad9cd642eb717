import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSight } from '../../../src/lib/net/interest.ts';
import { BAD, meet, numbered } from './people.ts';

/** A wall at x = 0. */
const interest = ([x]) => ({ zone: Math.sign(x), sees: (zone) => zone === Math.sign(x) });

test.each([{}, BAD])('out of sight is not gone, and chat still reaches (%j)', (conditions) => {
  const { network, red, blue } = meet({ interest, ...conditions });
  const peer = blue.peers.get(red.id);
  blue.move({ position: [1, 0, 0], yaw: 0 });
  red.move({ position: [-1, 0, 0], yaw: 0 });
  network.run(4);
  const since = network.now;
  red.say('Behind the wall');
  network.run(15, () => red.move({ position: [-5, Math.sin(network.now), 0], yaw: 0 }));
  const leaks = network.packets.filter(
    ({ to, sentAt, messages }) =>
      to === 'Blue' && sentAt > since && messages.some(({ kind }) => kind === 'move'),
  );
  expect([peer.inSight, leaks, blue.events, blue.lines]).toEqual([
    false,
    [],
    [],
    ['Behind the wall'],
  ]);

  red.move({ position: [3, 0, 0], yaw: 1 });
  network.run(4);
  expect(peer).toMatchObject({ inSight: true, position: [3, 0, 0], yaw: 1 });
});

test('of a crowd, the nearest 64 are in sight', () => {
  const { network, people } = meet({ interest, delay: 0, log: 0 }, numbered(70, 'P'));
  people.forEach((person, index) => person.move({ position: [1.2 ** index, 0, 0], yaw: 0 }));
  network.run(1);
  const hidden = [...people[0].peers.values()].filter(({ inSight }) => !inSight);
  expect(hidden.map(({ name }) => name)).toEqual(['P65', 'P66', 'P67', 'P68', 'P69']);
});

test('in a small room, everyone is in sight', () => {
  const { network, red, blue, enter } = meet({ interest, smallRoom: 2 });
  blue.move({ position: [1, 0, 0], yaw: 0 });
  red.move({ position: [-1, 0, 0], yaw: 0 });
  const seesRed = () => (network.run(1), blue.peers.get(red.id).inSight);
  expect(seesRed()).toBe(true);
  const green = enter('Green');
  expect(seesRed()).toBe(false);
  green.leave();
  expect(seesRed()).toBe(true);
});

test('the choice of the nearest agrees with a sort, ties and all', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(20), { maxLength: 60 }),
      fc.integer({ min: 1, max: 30 }),
      (xs, count) => {
        const [viewer, ...others] = [0, ...xs].map((x) => ({
          placed: true,
          position: [x, 0, 0],
          mark: 0,
        }));
        const chosen = chooseSight(viewer, others, [], count).map(({ position }) => position[0]);
        const ascending = (a, b) => a - b;
        expect(chosen.sort(ascending)).toEqual(xs.toSorted(ascending).slice(0, count));
      },
    ),
    { seed: 1 },
  );
});
