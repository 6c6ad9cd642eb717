// A level replaces the room's only once it has arrived whole.

import { describe, expect, test } from 'vitest';
import { isSameBytes, patterned } from '../../support/transport-contract.ts';
import { FakeNetwork, twoPeople } from './fake-network.ts';
import { meet, TOPOLOGIES } from './people.ts';

const GOOD = patterned(50_000);
const LARGE = patterned(4e6, 2);

function changesSeenBy(room) {
  const changes = [];
  room.on('level', ({ name }) => changes.push(name));
  room.on('levelCleared', () => changes.push('cleared'));
  return changes;
}

async function expectGoodLevel(network, room) {
  const fetched = room.fetch(room.level);
  network.run(2);
  expect(isSameBytes(await fetched, GOOD)).toBe(true);
}

describe.each(TOPOLOGIES)('on %s', (topology) => {
  test.each([
    ['leaves', (red) => red.leave()],
    ['crashes', (red) => red.machine.crash()],
  ])('the room keeps its level and objects if a sharer %s half way', async (_, vanish) => {
    const { network, red, blue, enter } = meet({ topology, delay: 0.05 });
    blue.shareLevel(GOOD, 'good');
    network.run(2);
    const crate = blue.object(0, { position: [1, 2, 3] });
    const changes = changesSeenBy(blue);
    red.shareLevel(LARGE, 'large');
    network.run(0.2);
    const early = enter('Early');
    vanish(red);
    network.run(15);
    expect(changes).toEqual([]);
    expect(blue.object(0, { position: [0, 0, 0] })).toBe(crate);
    await expectGoodLevel(network, early);
    await expectGoodLevel(network, enter('Late'));
  });

  test.each([
    ['small', LARGE, GOOD],
    ['large', patterned(1e6), LARGE],
  ])('a %s level shared during the upload of another wins', (_, first, second) => {
    for (const seed of [1, 2, 3]) {
      const { network, people, red, blue } = meet({ topology, delay: 0.05 }, [
        'Red',
        'Blue',
        'Green',
      ]);
      red.shareLevel(first.with(0, seed), 'first');
      network.run(0.3);
      blue.shareLevel(second, 'second');
      network.run(6);
      expect(people.map(({ level }) => level.name)).toEqual(['second', 'second', 'second']);
    }
  });

  test('a level stays cleared if whoever cleared it leaves at once', () => {
    const { network, red, blue } = meet({ topology });
    red.shareLevel(GOOD);
    network.run(1);
    red.clearLevel();
    red.leave();
    network.run(1);
    expect(blue.level).toBeUndefined();
  });
});

describe('on a relay', () => {
  test('a level that is never sent, or is not what its hash says, changes nothing', async () => {
    const { network, red, blue } = await twoPeople();
    const level = red.shareLevel(GOOD, 'good');
    network.run(1);
    const changes = changesSeenBy(blue);
    const rogue = network.raw('Rogue');
    rogue.stayAlive();
    const file = { hash: '00'.repeat(32), size: 3, name: 'false' };
    rogue.send({ kind: 'offer', level: { ...file, epoch: 32_768 }, holdsLevel: true });
    network.run(20, () =>
      rogue.send({ kind: 'piece', ...file, index: 0, bytes: new Uint8Array(3) }),
    );
    expect([changes, blue.level, network.relay.stored]).toEqual([[], level, GOOD.length]);
    expect(rogue.heard.find(({ kind }) => kind === 'declined').code).toBe('unreachable');
    red.shareLevel(patterned(10), 'next');
    network.run(1);
    expect(changes).toEqual(['next']);
  });

  test.each([
    [undefined, 'cleared'],
    [GOOD, 'good'],
  ])(
    "a sharer whose upload stalls is warned once, and is back in the room's level",
    (bytes, back) => {
      let isStalled = false;
      const onSend = (packet) => (packet.lost = isStalled && packet.kind === 'piece');
      const { network, red, blue } = meet({ onSend });
      if (bytes) blue.shareLevel(bytes, 'good');
      network.run(1);
      const changes = changesSeenBy(red);
      red.on('warning', ({ code, message }) => changes.push(`${code}: ${message}`));
      isStalled = true;
      red.shareLevel(LARGE, 'large');
      network.run(30);
      expect(changes).toEqual([
        back,
        expect.stringMatching(/^unreachable: The level "large".*15 s/),
      ]);
      expect(red.level).toEqual(blue.level);
      red.object(0, { position: [0, 0, 0] }).claim();
      network.run(1);
      expect(blue.object(0, { position: [0, 0, 0] }).owner).toBe(red.id);

      isStalled = false;
      red.shareLevel(LARGE, 'large');
      network.run(5);
      expect(blue.level.name).toBe('large');
    },
  );

  test('a cleared level frees its space, restores the usual interest, and outlasts a restart', () => {
    const blind = () => ({ zone: 1, sees: () => false });
    const { network, red, blue, enter } = meet({ interest: blind, interestIn: () => undefined });
    for (const person of [red, blue]) person.move({ position: [0, 0, 0], yaw: 0 });
    red.shareLevel(GOOD);
    network.run(1);
    expect(blue.peers.get(red.id).inSight).toBe(true);
    network.partition(['Red']);
    blue.clearLevel();
    network.run(1);
    network.stopServer();
    network.startServer();
    network.heal();
    network.run(15);
    expect([red.level, enter('Green').level]).toEqual([undefined, undefined]);
    expect(blue.peers.get(red.id).inSight).toBe(false);
  });

  test("a level is put down to the name that the room knows, whatever a client's frame adds", async () => {
    const { network, red, blue } = await twoPeople();
    const level = red.shareLevel(GOOD);
    network.run(1);
    const rogue = network.raw('Red');
    rogue.send({ kind: 'offer', level: { ...level, epoch: 2, by: 'Red' }, by: 'Red' });
    network.run(1);
    expect(blue.level).toMatchObject({ epoch: 2, by: 'Red (2)' });
  });

  test('an empty file is not a level', async () => {
    const { red } = await twoPeople();
    expect(() => red.shareLevel(new Uint8Array())).toThrow(/clearLevel/);
  });
});

describe('among relays', () => {
  async function twoRelays() {
    const network = new FakeNetwork({ delay: 0.2 });
    const { relays } = network.startCluster(2);
    const enter = (name, index) =>
      network.enter(name, { wire: network.wire({ relay: relays[index] }) });
    const [red, blue] = [await enter('Red', 0), await enter('Blue', 1)];
    blue.shareLevel(GOOD, 'good');
    network.run(5);
    return { network, relays, enter, red, blue };
  }

  test('a relay keeps its level if the one that has the next goes before it has all come', async () => {
    const { network, relays, enter, red, blue } = await twoRelays();
    const changes = changesSeenBy(blue);
    red.shareLevel(LARGE, 'large');
    while (relays[1].stored === GOOD.length) network.run(0.1);
    relays[0].cutOff = true;
    network.run(15);
    expect([changes, relays[1].stored]).toEqual([[], GOOD.length]);
    await expectGoodLevel(network, await enter('Green', 1));
    relays[0].cutOff = false;
    network.run(15);
    expect([changes, blue.level.by]).toEqual([['large'], 'Red']);
  });

  test('a clearing crosses though its author leaves at once, and frees the store', async () => {
    const { network, relays, red, blue } = await twoRelays();
    red.clearLevel();
    red.leave();
    network.run(2);
    expect([blue.level, relays[1].stored]).toEqual([undefined, 0]);
  });

  test('a slow level crosses while other relays still speak of the clearing before it', async () => {
    const network = new FakeNetwork({ delay: 0.2 });
    const people = [];
    for (const relay of network.startCluster(3).relays) {
      people.push(await network.enter(`P${people.length}`, { wire: network.wire({ relay }) }));
    }
    people[0].shareLevel(GOOD);
    people[0].clearLevel();
    network.run(3);
    people[0].shareLevel(LARGE, 'large');
    network.run(25);
    expect(people.map(({ level }) => level?.name)).toEqual(['large', 'large', 'large']);
  });
});
