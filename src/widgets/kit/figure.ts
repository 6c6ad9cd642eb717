import type { ComponentChildren } from 'preact';

/** A value and the way to change it: what every handle and control takes. */
export interface Binding<Value> {
  value: Value;
  onChange(value: Value): void;
}

export interface FigureProps<State> {
  state: State;
  set(patch: Partial<State>): void;
  /** Ties a handle or a control to one field: `<Handle {...bind('point')} />`. */
  bind<Key extends keyof State>(key: Key): Binding<State[Key]>;
}

export interface FigureDefinition<State> {
  /** What the first frame shows, for a reader who cannot see it. */
  description: string;
  /** The first state: plain data that survives JSON. Reset returns to it. */
  state: State;
  /** A Preact component: the drawing, then the readout, then the controls. */
  draw(props: FigureProps<State>): ComponentChildren;
}

/** The default export of a figure's file. */
export function figure<State>(definition: FigureDefinition<State>): FigureDefinition<State> {
  return definition;
}
