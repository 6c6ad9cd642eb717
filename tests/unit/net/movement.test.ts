import { seededRandom, v3 } from 'halfspace/math';
import { interpolatePeer } from 'halfspace/net';
import { expect, test } from 'vitest';
import { FakeNetwork, messagesIn, twoPeople } from './fake-network.ts';

const SPEED = 5;

/** Runs round a circle of 4 m. */
function circling(time) {
  const angle = (time * SPEED) / 4;
  return {
    position: [4 * Math.cos(angle), 0, 4 * Math.sin(angle)],
    yaw: -angle,
    velocity: [-SPEED * Math.sin(angle), 0, SPEED * Math.cos(angle)],
  };
}

/** Stands for 0.9 s, runs for 0.9 s, and so on. */
function stopping(time) {
  const running = time % 1.8 > 0.9;
  const x = SPEED * (Math.floor(time / 1.8) * 0.9 + Math.max((time % 1.8) - 0.9, 0));
  return { position: [x, 0, 0], yaw: 0, velocity: [running ? SPEED : 0, 0, 0] };
}

/** The fastest that Red ever seems to move, and the furthest from where it was `lag` ago. */
async function watch(path, { machine = {}, lag = 0.125, ...conditions } = {}) {
  const network = new FakeNetwork(conditions);
  const red = await network.enter('Red', { machine });
  const blue = await network.enter('Blue');
  network.run(3, () => red.move(path(network.now)));
  const peer = blue.peers.get(red.id);
  let last = { position: peer.position, time: network.now };
  let speed = 0;
  let error = 0;
  network.run(10, () => {
    red.move(path(network.now));
    const { position } = peer;
    speed = Math.max(speed, v3.distance(position, last.position) / (network.now - last.time));
    error = Math.max(error, v3.distance(position, path(network.now - lag).position));
    last = { position, time: network.now };
  });
  return { speed, error };
}

test('one call to move is enough, and the pose arrives exactly', async () => {
  const { network, red, blue } = await twoPeople();
  red.move({ position: [1.5, -2, 300], yaw: 4 });
  network.run(0.3);
  expect(blue.peers.get(red.id)).toMatchObject({ position: [1.5, -2, 300], yaw: 4 });
});

test('a straight run costs only its heartbeats, and carries its velocity', async () => {
  const { network, red, blue } = await twoPeople();
  const run = () => red.move({ position: [3 * network.now, 0, 0], yaw: 0, velocity: [3, 0, 0] });
  network.run(9.5, run);
  expect(messagesIn(red.wire.up, 'move')).toHaveLength(10);
  expect(blue.peers.get(red.id).velocity).toEqual([3, 0, 0]);
});

test('a pose that changes 200 times a second goes out 30 times, and comes in 20', async () => {
  const { network, red, blue } = await twoPeople();
  const green = await network.enter('Green');
  const random = seededRandom(2);
  red.wire.up.length = 0;
  blue.wire.down.length = 0;
  network.run(10, () => {
    for (const person of [red, green]) person.move({ position: [random(), 0, 0], yaw: random() });
  });
  expect(Math.round(red.wire.up.length / 10)).toBe(30);
  expect(Math.round(blue.wire.down.length / 10)).toBe(20);
  const moves = [
    ...messagesIn(red.wire.down, 'moves').flatMap((message) => message.moves),
    ...messagesIn(red.wire.down, 'changes').flatMap((message) => message.changes),
  ];
  expect(new Set(moves.map(({ seat }) => seat))).toEqual(new Set([2]));
  expect(red.status).toBe('connected');
});

test.each([
  ['round a circle', circling],
  ['in fits and starts', stopping],
  ['without giving a velocity', (time) => ({ ...circling(time), velocity: undefined })],
])('someone who runs %s is shown smoothly, close to their path', async (_, path) => {
  const { speed, error } = await watch(path);
  expect(speed).toBeLessThan(2 * SPEED);
  expect(error).toBeLessThan(0.3);
});

test('late and lost moves cause no jumps', async () => {
  const { speed } = await watch(circling, { delay: 0.2, jitter: 0.05, loss: 0.2 });
  expect(speed).toBeLessThan(3 * SPEED);
});

test.each([
  ['five minutes fast', 300],
  ['about to wrap its stamps', 2 ** 32 / 1000 - 6],
])('a clock that is %s changes nothing', async (_, ahead) => {
  const usual = await watch(circling);
  const { speed, error } = await watch(circling, { machine: { ahead } });
  expect(speed).toBeCloseTo(usual.speed, 0);
  expect(error).toBeCloseTo(usual.error, 1);
});

test('someone who stops calling move in mid-stride ends where they last said', async () => {
  const { network, red, blue } = await twoPeople();
  red.move({ position: [1, 0, 0], yaw: 0, velocity: [5, 0, 0] });
  red.machine.throttle = 60;
  network.run(2);
  expect(blue.peers.get(red.id)).toMatchObject({ position: [1, 0, 0], velocity: [0, 0, 0] });
});

test('someone who is cut off does not run on for ever', async () => {
  const { network, red, blue } = await twoPeople();
  red.move({ position: [0, 0, 0], yaw: 0, velocity: [2, 0, 0] });
  red.wire.unplugged = true;
  network.run(5);
  expect(blue.peers.get(red.id)).toMatchObject({ position: [3, 0, 0], velocity: [0, 0, 0] });
});

test('a teleport is not shown as a flight', async () => {
  const { network, red, blue } = await twoPeople();
  red.move({ position: [0, 0, 0], yaw: 0 });
  network.run(1);
  red.move({ position: [50, 0, 0], yaw: 0 });
  const seen = new Set();
  network.run(1, () => seen.add(blue.peers.get(red.id).position[0]));
  expect([...seen]).toEqual([0, 50]);
});

test('a turn across ±π goes the short way', () => {
  const sample = (time, yaw) => ({ time, yaw, position: [0, 0, 0], velocity: [0, 0, 0] });
  const stand = ({ position }) => position;
  expect(interpolatePeer([sample(0, 3), sample(0.1, -3)], 0.05, stand).yaw).toBeCloseTo(Math.PI);
});

test('changing a vector after passing it changes nothing', async () => {
  const { network, red, blue } = await twoPeople();
  const position = [1, 2, 3];
  red.move({ position, yaw: 0 });
  position[0] = NaN;
  network.run(3);
  expect(blue.peers.get(red.id).position).toEqual([1, 2, 3]);
});

test.each([
  { position: [NaN, 0, 0], yaw: 0 },
  { position: [1e39, 0, 0], yaw: 0 },
  { position: [0, 0], yaw: 0 },
  { position: { x: 0, y: 0, z: 0 }, yaw: 0 },
  { yaw: 0 },
  { position: [0, 0, 0] },
  { position: [0, 0, 0], yaw: 0, velocity: [0, Infinity, 0] },
])('move refuses %o', async (pose) => {
  const { red } = await twoPeople();
  expect(() => red.move(pose)).toThrow(/finite/);
});

test('a shared predict function lets a fall go unsent', async () => {
  const predict = ({ position: [x, y, z], velocity }, t) => [
    x,
    y + velocity[1] * t - (t * t) / 8,
    z,
  ];
  const network = new FakeNetwork();
  const red = await network.enter('Red', { predict });
  const start = network.now;
  network.run(0.9, () => {
    const t = network.now - start;
    red.move({ position: [0, (-t * t) / 8, 0], yaw: 0, velocity: [0, -t / 4, 0] });
  });
  expect(messagesIn(red.wire.up, 'move')).toHaveLength(1);
});

test('an interpolate function decides where peers are shown', async () => {
  const { network, red } = await twoPeople();
  red.move({ position: [1, 2, 3], yaw: 0 });
  network.run(0.2);
  const interpolate = (samples) => ({ ...samples[0], yaw: 9 });
  const green = await network.enter('Green', { interpolate });
  expect(green.peers.get(red.id)).toMatchObject({ position: [1, 2, 3], yaw: 9 });
});
