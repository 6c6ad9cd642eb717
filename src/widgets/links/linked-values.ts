const linked = new WeakSet<object>();

/** Notes that the fields of a figure's state came from a link or a file, and not from the reader. */
export function markLinked<State extends object>(state: State): State {
  for (const value of Object.values(state)) if (value instanceof Object) linked.add(value);
  return state;
}

/** A figure that saves what it is given must only show such a value. */
export const isLinked = (value: object) => linked.has(value);
