import { readerFrames, type Frame } from './script.ts';

/** A fault that we found in the reader's code, at a line that we know. */
export class CodeError extends Error {
  readonly line: number | undefined;

  constructor(name: string, message: string, line?: number) {
    super(message);
    this.name = name;
    this.line = line;
  }
}

/** Whatever was thrown, as plain data. */
export interface ErrorReport {
  name: string;
  message: string;
  /** The line of this cell that threw, or that called what did. */
  line?: number;
  /** Where it was thrown, if that was in a function from another cell. */
  origin?: Frame;
}

const MAX_MESSAGE_LENGTH = 2000;

export function reportError(error: unknown, cell: string): ErrorReport {
  if (!(error instanceof Error)) {
    const text = typeof error === 'object' && error ? 'an object' : String(error);
    return { name: 'Thrown', message: text.slice(0, MAX_MESSAGE_LENGTH) };
  }
  const frames = readerFrames(error);
  const known = error instanceof CodeError ? error.line : undefined;
  return {
    name: String(error.name),
    message: String(error.message).slice(0, MAX_MESSAGE_LENGTH),
    line: known ?? frames.find((frame) => frame.cell === cell)?.line,
    origin: frames[0]?.cell === cell ? undefined : frames[0],
  };
}
