// One frame of a session, with a note of what each step made and how long it took.

import { counted, some } from '../../../../kit/index.ts';
import type { Step } from './order.ts';
import type { Session } from './session.ts';

export interface Timing {
  made: Record<Step, string>;
  /** Milliseconds. */
  took: Record<Step, number>;
}

export function timeFrame({ steps, views, link }: Session, seconds: number): Timing {
  const took = {} as Timing['took'];
  function time<Name extends Step>(step: Name) {
    const start = performance.now();
    const result = steps[step](seconds);
    took[step] = performance.now() - start;
    return result as ReturnType<(typeof steps)[Name]>;
  }
  const input = time('input');
  const news = time('listen');
  const frame = time('move');
  for (const step of ['tell', 'pose', 'cull', 'draw'] as const) time(step);

  const { faces, facesDrawn, triangles } = views.indoors.counts;
  const made = {
    input: input.forward ? 'forward, and turn left' : 'no key is down',
    listen: `news of ${news.people.length} people`,
    move: `you, ${some(frame.props.length, 'prop')}, ${some(frame.figures.length, 'skeleton')}`,
    tell: `${some(link.room.traffic.framesSent, 'packet')} so far`,
    pose: `the camera, and ${frame.figures.length - 1} bodies`,
    cull: `${counted(facesDrawn)} of ${counted(faces)} faces`,
    draw: `their ${some(triangles, 'triangle')}`,
  };
  return { made, took };
}
