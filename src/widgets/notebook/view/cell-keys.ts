// Jupyter's keys: those that run a cell, and those of command mode, when its frame has the focus.

import { ignoreRestOfPress } from '../../kit/single-press.ts';
import type { Session } from '../session.ts';

/** In command mode the frame stands before the editor, so plain Tab would lead straight back in. */
export function tabPastEditor(event: KeyboardEvent): boolean {
  if (event.key !== 'Tab' || event.shiftKey || event.target !== event.currentTarget) return false;
  event.preventDefault();
  (event.currentTarget as Element).querySelector<HTMLElement>('.nb-controls button')?.focus();
  return true;
}

export const isRunKey = ({ key, shiftKey, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent) =>
  key === 'Enter' && (shiftKey || ctrlKey || metaKey || altKey) && !isComposing;

export function deleteCell(session: Session, id: string): void {
  session.sheet.delete(id);
  session.focusOn(id, 'Undo');
}

/** Milliseconds within which the second key of a pair must follow, as in JupyterLab. */
const PAIR_MS = 1000;

/** When D was pressed in command mode, if nothing has happened since. */
let firstKeyAt: number | undefined;

export function forgetFirstKey(): void {
  firstKeyAt = undefined;
}

export function onCellKey(event: KeyboardEvent, session: Session, id: string): void {
  const { sheet } = session;
  const key = event.key.toLowerCase();
  const isSecond = firstKeyAt !== undefined && event.timeStamp - firstKeyAt < PAIR_MS;
  forgetFirstKey();
  if (isRunKey(event) && !(event.target as Element).closest('button, a')) {
    event.preventDefault();
    if (event.shiftKey) session.runAndAdvance(id);
    else session.run(id);
    if (event.altKey) session.add('code', id);
    return;
  }
  const isDeleted = sheet.find(id)?.deleted;
  if (tabPastEditor(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isDeleted ? key !== 'z' : event.target !== event.currentTarget) return;

  function step(side: -1 | 1): void {
    if (event.shiftKey) sheet.move(id, side);
    const { visible } = sheet;
    const next = event.shiftKey
      ? undefined
      : visible[visible.findIndex((cell) => cell.id === id) + side];
    session.focusOn(next?.id ?? id, 'frame');
  }
  function deleteOnSecond(): void {
    if (event.repeat) return;
    if (!isSecond) return void (firstKeyAt = event.timeStamp);
    ignoreRestOfPress();
    deleteCell(session, id);
  }
  const commands: Record<string, () => void> = {
    enter: () => session.edit(id),
    arrowup: () => step(-1),
    arrowdown: () => step(1),
    k: () => step(-1),
    j: () => step(1),
    a: () => session.add('code', id, -1),
    b: () => session.add('code', id),
    m: () => sheet.setKind(id, 'markdown'),
    y: () => sheet.setKind(id, 'code'),
    d: deleteOnSecond,
    z: () => session.focusOn(sheet.undelete(isDeleted ? id : undefined) ?? id, 'frame'),
  };
  if (!commands[key]) return;
  event.preventDefault();
  commands[key]();
}
