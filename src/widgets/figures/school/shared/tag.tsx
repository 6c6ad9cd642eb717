import type { Vec2 } from 'halfspace/math';
import type { Look } from '../../../kit/index.ts';
import { lookOf } from '../../../kit/marks.tsx';
import { px } from '../../../kit/view.ts';

/** In pixels. The width of a letter is a guess, since measuring would differ between machines. */
const [LETTER, PADDING, HEIGHT] = [7, 8, 24];

interface TagProps extends Look {
  /** In pixels: the middle of its left edge, or its very middle if it is `centred`. */
  at: Vec2;
  centred?: boolean;
  words: string;
}

/** Words on a plate of their own, to be read over a busy picture. */
export function Tag({ at: [x, y], centred, words, ...look }: TagProps) {
  const width = words.length * LETTER + 2 * PADDING;
  const left = centred ? x - width / 2 : x;
  return (
    <>
      <rect
        x={px(left)}
        y={px(y - HEIGHT / 2)}
        width={width}
        height={HEIGHT}
        rx={5}
        fill="var(--paper-raised)"
      />
      <text {...lookOf('label', look)} x={px(left + width / 2)} y={px(y + 5)} text-anchor="middle">
        {words}
      </text>
    </>
  );
}
