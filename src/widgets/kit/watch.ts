import { computed } from '@preact/signals-core';

/**
 * Calls `listener` whenever the signals that `read` uses give it another value, but not for the
 * value that it has now. Returns the way to stop.
 */
export function watch<Value>(read: () => Value, listener: (value: Value) => void): () => void {
  let isFirst = true;
  return computed(read).subscribe((value) => (isFirst ? (isFirst = false) : listener(value)));
}
