// People play their parts, each with a game and a link of their own, and every frame is kept.

import type { Level } from 'halfspace/bsp';
import { Simulation, type Conditions } from 'halfspace/net';
import { Game } from 'halfspace/walkthrough';
import type { AvatarFit, Frame, GameInput, RoomLink, Stance } from 'halfspace/walkthrough';
import { arrive, FRAME, setOut, settle, type Arrival } from '../../shared/live/link.ts';

export interface Part {
  name: string;
  start: Stance;
  /** What they do, given the time and their last frame. */
  play?(time: number, frame: Frame): GameInput;
  /** In seconds. By default they are there throughout. */
  arrives?: number;
  leaves?: number;
}

/** One frame on one machine, and the name of each prop's owner as that machine knows it. */
export interface Still {
  frame: Frame;
  owners: (string | undefined)[];
}

/** A machine's frames, 60 to a second. There is a gap wherever it was not in the room. */
export type Film = (Still | undefined)[];

export interface Script {
  parts: Part[];
  seconds: number;
  conditions: Partial<Conditions>;
  avatar?: AvatarFit;
}

/** Frames before the film begins, in which people land on their feet and see each other. */
const WARM_UP = 90;

/** Gives a film for each part. Packets go by way of a relay, and one that is lost stays lost. */
export async function record(level: Level, script: Script): Promise<Film[]> {
  const { parts, seconds, conditions, avatar } = script;
  const network = new Simulation({ topology: 'relay', log: 0 });
  const arrivals: (Arrival | undefined)[] = [];
  for (const { name, arrives } of parts) {
    arrivals.push(arrives === undefined ? await arrive(network, name) : undefined);
  }
  Object.assign(network.conditions, conditions);

  const games = parts.map(({ start }) => {
    const game = new Game(level, { avatar, bots: false });
    game.walk.teleport(start);
    return game;
  });
  const frames = games.map((game) => game.advance(0));
  const films = parts.map((): Film => []);
  const names = new Map<number | undefined, string>();
  for (let tick = -WARM_UP; tick <= Math.round(seconds / FRAME); tick++) {
    const time = tick * FRAME;
    network.run(FRAME);
    await settle();
    for (const [index, { name, play, arrives = -Infinity, leaves = Infinity }] of parts.entries()) {
      if (time >= arrives) arrivals[index] ??= setOut(network, name);
      const link = arrivals[index]?.link;
      if (time >= leaves && link?.room.status === 'connected') link.room.leave();
      if (!link || time >= leaves) {
        if (tick >= 0) films[index].push(undefined);
        continue;
      }
      names.set(link.room.id, name);
      const input = tick >= 0 ? play?.(time, frames[index]) : {};
      frames[index] = games[index].advance(FRAME, { ...input, news: link.listen() });
      link.tell(frames[index]);
      if (tick >= 0) films[index].push(stillOf(frames[index], link, names));
    }
  }
  return films;
}

function stillOf(frame: Frame, { room }: RoomLink, names: Map<number | undefined, string>): Still {
  // The next frame writes over each pose.
  const figures = frame.figures.map(({ pose, ...figure }) => ({
    ...figure,
    pose: pose && { ...pose, locals: pose.locals.slice() },
  }));
  const owners = frame.props.map((prop) => names.get(room.object(prop.id, prop).owner));
  return { frame: { ...frame, figures }, owners };
}
