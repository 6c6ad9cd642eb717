// Who may hear what was said while they were not connected.

import { describe, expect, test } from 'vitest';
import { FakeNetwork, twoPeople } from './fake-network.ts';

const ticketsOf = (client) => client.heard.flatMap(({ ticket }) => ticket ?? []);

describe('on one relay', () => {
  test('a stranger who claims to have missed a minute hears none of it, then or later', async () => {
    const { network, red } = await twoPeople();
    red.wire.cut();
    network.run(1);
    red.say('Before');
    network.run(1);
    const spy = network.raw('Spy', { missed: 60 });
    red.say('After');
    network.run(1);
    const tickets = ticketsOf(spy);
    const again = network.raw('Spy', { missed: 60, tickets });
    const accomplice = network.raw('Accomplice', { missed: 60, tickets: [1, 2, ...tickets] });
    network.run(1);
    expect([spy.lines(), again.lines(), accomplice.lines()]).toEqual([['After'], ['After'], []]);
  });

  test('someone who was there catches up by their secret, for ten minutes', async () => {
    const { network, red } = await twoPeople();
    const visit = () => {
      red.say('Meanwhile');
      network.run(1);
      const visitor = network.raw('Visitor', { missed: 5 });
      visitor.send({ kind: 'goodbye' });
      return visitor.lines();
    };
    expect(visit()).toEqual([]);
    network.run(590);
    expect(visit()).toEqual(['Meanwhile']);
    network.run(610);
    expect(visit()).toEqual([]);
  });

  test('after a restart, only those who were in the room together catch up', async () => {
    const { network, red, blue } = await twoPeople();
    const gone = network.raw('Gone');
    gone.send({ kind: 'goodbye' });
    network.run(1);
    (await network.enter('Passer-by')).leave();
    network.run(100);
    blue.wire.unplugged = true;
    await network.enter('Green');
    network.run(1);
    network.stopRelay();
    network.startRelay();
    red.say('Anyone?');
    network.run(3);
    const spies = [network.raw('Spy', { missed: 60, tickets: [7] })];
    spies.push(network.raw('Gone', { missed: 60, tickets: ticketsOf(gone) }));
    blue.wire.unplugged = false;
    network.run(15);
    expect([blue.lines, ...spies.map((spy) => spy.lines())]).toEqual([['Anyone?'], [], []]);
  });
});

describe('among relays', () => {
  async function cluster() {
    const network = new FakeNetwork();
    const { relays, subscribers } = network.startCluster(3);
    const enter = (name, index) =>
      network.enter(name, { wire: network.wire({ relay: relays[index] }) });
    const red = await enter('Red', 0);
    const blue = await enter('Blue', 1);
    network.run(3);
    return { network, relays, subscribers, enter, red, blue };
  }

  test.each([
    ['has the room', 0],
    ['has never had the room', 2],
  ])('someone who moves to a relay that %s catches up, and a stranger does not', async (_, to) => {
    const { network, relays, red, blue } = await cluster();
    relays[1].cutOff = true;
    blue.wire.unplugged = true;
    red.say('One');
    red.say('Two');
    network.run(15);
    Object.assign(blue.wire, { relay: relays[to], unplugged: false });
    network.run(3);
    red.say('Three');
    network.run(2);
    const spy = network.raw('Spy', { relay: relays[to], missed: 60 });
    network.run(3);
    expect([blue.lines, spy.lines()]).toEqual([['One', 'Two', 'Three'], []]);
  });

  test('a stranger who opens the room on another relay hears nothing from before', async () => {
    const { network, relays, red } = await cluster();
    red.say('Before');
    network.run(1);
    const spy = network.raw('Spy', { relay: relays[2], missed: 60 });
    network.run(3);
    red.say('After');
    network.run(1);
    expect(spy.lines()).toEqual(['After']);
  });

  test.each([
    ['their own relay', 0, 2],
    ['their own relay, for longer than the others wait', 0, 30],
    ["the listener's relay", 1, 2],
  ])('the last line of the last to leave outlasts an outage of %s', async (_, down, seconds) => {
    const { network, relays, subscribers, red, blue } = await cluster();
    const heard = [];
    blue.on('chat', ({ name, text }) => heard.push(`${name}: ${text}`));
    blue.events.length = 0;
    relays[down].cutOff = true;
    red.say('Bye');
    red.leave();
    network.run(seconds);
    expect([heard, relays[0].rooms]).toEqual([[], 0]);
    relays[down].cutOff = false;
    network.run(5);
    expect([heard, blue.events]).toEqual([['Red: Bye'], ['leave Red']]);
    network.run(60);
    expect([heard.length, subscribers.size]).toEqual([1, 1]);
  });

  test('someone who comes, speaks and goes within an outage is heard, under a name of their own', async () => {
    const { network, relays, enter, blue } = await cluster();
    const heard = [];
    blue.on('chat', ({ name, text }) => heard.push(`${name}: ${text}`));
    relays[2].cutOff = true;
    const visitor = await enter('Blue', 2);
    visitor.say('Hello');
    visitor.leave();
    network.run(3);
    relays[2].cutOff = false;
    network.run(5);
    expect(heard).toEqual(['Blue (2): Hello']);
  });
});
