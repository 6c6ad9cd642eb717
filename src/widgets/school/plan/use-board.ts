import { checkPlan, type FloorPlan } from 'halfspace/compiler';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Binding } from '../../kit/index.ts';
import { readersWork, Work } from '../../notebook/storage/work.ts';
import { DrawingBoard } from './drawing-board.ts';
import { SMALL_SCHOOL } from './samples.ts';

const FROM_A_CELL = 'From a cell';

// It outlives the figure, so that Reset loses neither the plan nor its history.
let board: DrawingBoard | undefined;
const mirrored = new WeakSet<FloorPlan>();

/** A cell runs many times, so its plans take turns under one name, and can be undone there. */
function receive(open: DrawingBoard, plan: FloorPlan): void {
  checkPlan(plan);
  if (open.name !== FROM_A_CELL && open.names.includes(FROM_A_CELL)) open.open(FROM_A_CELL);
  if (open.name === FROM_A_CELL) open.edit(plan);
  else open.add(FROM_A_CELL, plan);
}

/** The page's drawing board. `field` of the figure's state shows its plan to cells, and takes theirs. */
export function useBoard(field: Binding<FloorPlan>): DrawingBoard {
  const work = () => (typeof document === 'undefined' ? new Work(() => undefined) : readersWork());
  const open = (board ??= new DrawingBoard(work(), SMALL_SCHOOL));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => open.subscribe(() => redraw(undefined)), []);

  useLayoutEffect(() => {
    const isFirst = JSON.stringify(field.value) === JSON.stringify(SMALL_SCHOOL);
    if (!isFirst && !mirrored.has(field.value)) receive(open, field.value);
  }, [field.value]);
  useLayoutEffect(() => {
    mirrored.add(open.plan);
    if (field.value !== open.plan) field.onChange(open.plan);
  }, [field.value, open.plan]);
  return open;
}
