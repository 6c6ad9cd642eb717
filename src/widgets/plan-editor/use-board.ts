import type { FloorPlan } from 'halfspace/compiler';
import { useLayoutEffect } from 'preact/hooks';
import type { Binding } from '../kit/index.ts';
import { isLinked } from '../links/linked-values.ts';
import { readersWork } from '../notebook/storage/readers-work.ts';
import { Work } from '../notebook/storage/work.ts';
import { DrawingBoard } from './drawing-board.ts';
import { SMALL_SCHOOL } from './samples.ts';

// It outlives the figure, so that Reset loses neither the plan nor its history.
let board: DrawingBoard | undefined;
const mirrored = new WeakSet<FloorPlan>();

/** Under a cell, which may be a stranger's, the editor neither reads nor saves the reader's plans. */
function workOfPage(): Work {
  const isApart =
    typeof document === 'undefined' || document.querySelector('[data-guest="school/editor"]');
  return isApart ? new Work() : readersWork();
}

/** The page's drawing board. `field` of the figure's state shows its plan to cells, and takes theirs. */
export function useBoard(field: Binding<FloorPlan>): DrawingBoard {
  const open = (board ??= new DrawingBoard(workOfPage(), SMALL_SCHOOL));

  useLayoutEffect(() => {
    const plan = field.value;
    if (plan === open.plan) return;
    if (JSON.stringify(plan) === JSON.stringify(SMALL_SCHOOL)) open.endVisit();
    else if (mirrored.has(plan)) return;
    else if (isLinked(plan)) open.visit(plan);
    else open.receive(plan);
  }, [field.value]);
  useLayoutEffect(() => {
    mirrored.add(open.plan);
    if (field.value !== open.plan) field.onChange(open.plan);
  }, [field.value, open.plan]);
  return open;
}
