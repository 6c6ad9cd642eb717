// Where each number lies in the flat arrays of poses and matrices.

// One node's transform, in `pose.locals`.

export const POSITION = 0;
export const ROTATION = 3;
export const SCALE = 7;
export const LOCAL_SIZE = 10;

/** Numbers in one matrix. */
export const MATRIX_SIZE = 16;

/** Masking an index with this changes nothing, but proves that adding to it cannot overflow. */
export const SMALL_INDEX = 2 ** 29 - 1;
