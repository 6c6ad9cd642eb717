// Just enough of an alphabet for the signs.

import { clamp, type Vec2 } from 'halfspace/math';

/** Each letter's strokes, as runs of "xy" points on a grid 4 wide and 6 high. Y is down. */
const STROKES: Record<string, string> = {
  A: '06 20 46, 14 34',
  B: '06 00 30 41 42 33 03, 33 44 45 36 06',
  C: '41 30 10 01 05 16 36 45',
  D: '00 06 36 45 41 30 00',
  E: '40 00 06 46, 03 33',
  F: '40 00 06, 03 33',
  G: '41 30 10 01 05 16 36 45 43 23',
  H: '00 06, 40 46, 03 43',
  I: '20 26, 10 30, 16 36',
  K: '00 06, 40 04, 13 46',
  L: '00 06 46',
  M: '06 00 24 40 46',
  N: '06 00 46 40',
  O: '10 01 05 16 36 45 41 30 10',
  P: '06 00 30 41 42 33 03',
  R: '06 00 30 41 42 33 03, 23 46',
  S: '41 30 10 01 02 13 33 44 45 36 16 05',
  T: '00 40, 20 26',
  U: '00 05 16 36 45 40',
  V: '00 26 40',
  W: '00 16 22 36 40',
  X: '00 46, 40 06',
  Y: '00 23 40, 23 26',
  1: '11 20 26, 16 36',
  2: '01 10 30 41 42 06 46',
  3: '01 10 30 41 42 33 23, 33 44 45 36 16 05',
  8: '13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33',
  9: '05 16 36 45 41 30 10 01 02 13 43',
  '<': '43 03, 21 03 25',
  '>': '03 43, 21 43 25',
  '=': '02 42, 04 44',
};

/** From the start of one letter to the start of the next. */
const ADVANCE = 6.2;

function runsOf(letter: string): Vec2[][] {
  if (letter === ' ') return [];
  return STROKES[letter]
    .split(', ')
    .map((run) => run.split(' ').map((xy): Vec2 => [+xy[0], +xy[1]]));
}

/** The strokes of a word, with its middle at a point. A letter is six times `size` high. */
export function strokesOfWord(word: string, [middleX, middleY]: Vec2, size: number): Vec2[][] {
  return Array.from(word.toUpperCase()).flatMap((letter, index) => {
    const left = (index + 0.5 - word.length / 2) * ADVANCE - 2;
    return runsOf(letter).map((run) =>
      run.map(([x, y]): Vec2 => [middleX + (left + x) * size, middleY + (y - 3) * size]),
    );
  });
}

/** A function that tells how far a point is from the strokes of a word centred on the origin. */
export function distanceToWord(word: string): (x: number, y: number) => number {
  const letters = Array.from(word.toUpperCase(), runsOf);
  return (x, y) => {
    const along = x + (letters.length * ADVANCE) / 2;
    const index = Math.floor(along / ADVANCE);
    const point: Vec2 = [along - (index + 0.5) * ADVANCE + 2, y + 3];
    return Math.min(...(letters[index] ?? []).map((run) => distanceToLine(point, run)));
  };
}

/** How far a point is from the nearest part of a line through several others. */
export function distanceToLine([x, y]: Vec2, line: Vec2[]): number {
  let least = Infinity;
  for (let i = 1; i < line.length; i++) {
    const [fromX, fromY] = line[i - 1];
    const stepX = line[i][0] - fromX;
    const stepY = line[i][1] - fromY;
    const along = ((x - fromX) * stepX + (y - fromY) * stepY) / (stepX ** 2 + stepY ** 2);
    const within = clamp(along, 0, 1);
    least = Math.min(least, Math.hypot(x - fromX - within * stepX, y - fromY - within * stepY));
  }
  return least;
}
