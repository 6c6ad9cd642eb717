// The limits that the readers of levels, maps and models share.

export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_DECODED_BYTES = 2 ** 30;

/** The most nodes on a path from a root to a leaf. */
export const MAX_TREE_DEPTH = 4096;
