import { HalfspaceError } from '../../core/error.ts';
import { checkDepth, type Budget } from '../limits.ts';
import { addNode } from '../scene-parts.ts';
import type { Scene } from '../scene.ts';
import { faultAt, numberAt, quote, type eachLine } from '../words.ts';

const BYTES_PER_NODE = 1024;

/** What one of the numbers in a frame's row means. */
export interface Column {
  /** Its place in the row. */
  at: number;
  isRotation: boolean;
  /** 0, 1 or 2 for x, y or z. */
  axis: number;
}

/** A node that the frames move. */
export interface Joint {
  node: number;
  columns: Column[];
}

/** Adds the joints to the scene in the file's order, and stops after the line `MOTION`. */
export function readHierarchy(
  lines: ReturnType<typeof eachLine>,
  scene: Scene,
  budget: Budget,
): Joint[] {
  const joints: Joint[] = [];
  const open: number[] = [];
  let width = 0;
  let line = 0;
  /** What is left of the line, last word first. */
  let rest: string[] = [];

  const take = (): string => {
    while (rest.length === 0) {
      const { done, value } = lines.next();
      if (done) throw new HalfspaceError('truncated', 'The file is truncated before "MOTION".');
      line = value.line;
      rest = value.words.flatMap((word) => word.match(/[{}]|[^{}]+/g)!).reverse();
    }
    return rest.pop()!;
  };
  const takeNumber = () => {
    const word = take();
    return numberAt(line, word);
  };
  const takeColumn = (): Column => {
    const word = take();
    const match = /^([xyz])(position|rotation)$/.exec(word.toLowerCase());
    if (!match) throw faultAt(line, `${quote(word)} is not a channel, such as Xrotation.`);
    return { at: width++, isRotation: match[2] === 'rotation', axis: 'xyz'.indexOf(match[1]) };
  };

  take();
  for (let word = take(); word.toUpperCase() !== 'MOTION'; word = take()) {
    const keyword = word.toUpperCase();
    const node = open.at(-1) ?? -1;
    if (keyword === 'ROOT' || (node !== -1 && (keyword === 'JOINT' || keyword === 'END'))) {
      // A name may have spaces in it, and runs to the end of its line.
      const parts: string[] = [];
      while (rest.length > 0 && rest.at(-1) !== '{') parts.push(take());
      if (take() !== '{') throw faultAt(line, `expected "{" after ${quote(parts.join(' '))}.`);
      const name = keyword === 'END' ? `${scene.nodes[node].name}/End` : parts.join(' ');
      budget.spend(BYTES_PER_NODE + name.length * 2, `joint ${scene.nodes.length}`);
      checkDepth(open.push(addNode(scene, name, node)));
    } else if (node !== -1 && keyword === 'OFFSET') {
      scene.nodes[node].position = [takeNumber(), takeNumber(), takeNumber()];
    } else if (node !== -1 && keyword === 'CHANNELS') {
      const count = takeNumber();
      if (!Number.isInteger(count) || count < 0 || count > 6) {
        throw faultAt(line, `a joint has up to 6 channels, not ${count}.`);
      }
      if (count > 0) joints.push({ node, columns: Array.from({ length: count }, takeColumn) });
    } else if (node !== -1 && keyword === '}') {
      open.pop();
    } else {
      throw faultAt(line, `${quote(word)} does not belong here.`);
    }
  }
  if (open.length > 0) throw faultAt(line, 'the motion begins before every "{" is closed.');
  if (scene.nodes.length === 0) throw faultAt(line, 'the motion has no joints to move.');
  return joints;
}
