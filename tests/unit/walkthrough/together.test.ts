import { v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { gathering, towards, yard } from './yard.ts';

function expectToAgree(first, ...others) {
  for (const other of others) {
    for (const [id, { position }] of first.frame.props.entries()) {
      expect(v3.distance(other.frame.props[id].position, position)).toBeLessThan(0.02);
    }
  }
}

const person = ({ frame }) => frame.figures.find(({ kind }) => kind === 'person');

test.each([
  ['a relay', {}],
  ['a group that loses a fifth of its frames', { topology: 'multicast', loss: 0.2, jitter: 0.03 }],
])('over %s, props end in one place for all, and for one who comes later', async (_, network) => {
  const { run, arrive, leave } = gathering(yard, network);
  const red = await arrive('Red');
  const blue = await arrive('Blue', { queue: 3 });
  run(0.5);
  const before = blue.frame.props[2].position;
  red.input = { forward: 1, run: true };
  run(1.2);
  red.input = {};
  run(6);
  expect(v3.distance(blue.frame.props[2].position, before)).toBeGreaterThan(1);
  expectToAgree(red, blue);

  leave(red);
  const green = await arrive('Green');
  run(14);
  expectToAgree(red, blue, green);
});

test('two people who push the same crates from two sides agree where they end', async () => {
  const { run, arrive } = gathering(yard, { delay: 0.1, jitter: 0.03 });
  const players = [await arrive('Red'), await arrive('Blue')];
  players[1].game.walk.teleport({ position: [2.5, 0.2, -4], yaw: 0 });
  run(0.5);
  for (let turn = 0; turn < 200; turn++) {
    for (const each of players) {
      each.input = towards(each.frame.props[turn < 100 ? 0 : 1].position, each.frame.player);
    }
    run(1 / 60);
  }
  for (const each of players) each.input = {};
  run(8);
  expect(players[0].frame.props[0].position[2]).toBeLessThan(-3.5);
  expectToAgree(...players);
});

test('a prop that moves on one machine alone is put back', async () => {
  const { run, arrive } = gathering(yard);
  const [red, blue] = [await arrive('Red'), await arrive('Blue', { queue: 3 })];
  run(0.5);
  red.game.walk.world.bodies.find(({ shape }) => shape.type === 'sphere').velocity = [3, 0, 0];
  run(0.5);
  expect(red.frame.props[3].position[0]).toBeGreaterThan(4.5);
  run(2);
  expectToAgree(red, blue);
});

test('bots are in one place for two people whose clocks differ by minutes', async () => {
  const { run, arrive } = gathering(yard);
  const red = await arrive('Red');
  run(2);
  const blue = await arrive('Blue', { clockAhead: 200 });
  run(2);
  const [here, there] = [red, blue].map(({ frame }) => frame.figures.at(-1));
  expect(here.kind).toBe('bot');
  expect(v3.distance(here.position, there.position)).toBeLessThan(0.15);
});

test('a newcomer sees the tool that was taken up before, and then a wave', async () => {
  const { run, arrive } = gathering(yard);
  const red = await arrive('Red');
  red.input = { holding: true };
  run(1);
  const blue = await arrive('Blue');
  run(1);
  expect(person(blue)).toMatchObject({ name: 'Red', holding: true, waves: 0 });
  red.input = { waves: 1 };
  run(1);
  expect(person(blue)).toMatchObject({ holding: false, waves: 1 });
});

test("a game's own interpolation is given a peer's samples", async () => {
  const { run, arrive } = gathering(yard);
  const lifted = ([first]) => ({ ...first, position: v3.add(first.position, [0, 5, 0]) });
  const [red, blue] = [await arrive('Red'), await arrive('Blue', { interpolate: lifted })];
  run(2);
  expect(person(blue).position[1] - red.frame.player.position[1]).toBeCloseTo(5, 1);
});
