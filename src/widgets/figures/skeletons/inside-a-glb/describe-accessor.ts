import {
  HalfspaceError,
  locateAccessor,
  readAccessor,
  type ByteRange,
  type Glb,
} from 'halfspace/model';
import { counted } from '../../../kit/index.ts';
import { elementsOf, hex } from '../shared/house.ts';

export const ROWS_SHOWN = 3;

interface Described {
  words: string;
  /** Its first few elements. */
  rows: { bytes: string; numbers: string }[];
  range?: ByteRange;
}

function describe(glb: Glb, index: number): Described {
  const layout = locateAccessor(glb, index);
  const { view, start, stride, count, offsets, component, elementBytes, one } = layout;
  const kind = `${counted(count)} elements of ${offsets.length} × ${component}${one ? ', normalised' : ''}`;
  if (!view) {
    return { words: `${kind}. It has no view: it is compressed, sparse or all zeros.`, rows: [] };
  }
  const first = readAccessor(glb, index).subarray(0, ROWS_SHOWN * offsets.length);
  const rows = elementsOf(first, offsets.length).map((numbers, at) => {
    const from = start + at * stride;
    return {
      bytes: [...glb.bytes.subarray(from, from + elementBytes)].map(hex).join(' '),
      numbers: numbers.map((number) => Number(number.toFixed(3))).join(', '),
    };
  });
  return {
    words: `${kind}, from byte ${counted(start)} with a stride of ${stride}.`,
    rows,
    range: { start, end: start + (count - 1) * stride + elementBytes },
  };
}

/** An accessor in words and numbers. A broken one is described by what is wrong with it. */
export function describeAccessor(glb: Glb, index: number): Described {
  try {
    return describe(glb, index);
  } catch (error) {
    if (!(error instanceof HalfspaceError)) throw error;
    return { words: error.message, rows: [] };
  }
}
