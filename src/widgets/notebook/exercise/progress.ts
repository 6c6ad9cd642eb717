import { exerciseKey, type SavedExercise } from '../storage/records.ts';
import type { Work } from '../storage/work.ts';

/** The reader's last attempt at an exercise that passed its check. */
export const solvedSource = (work: Work, id: string) =>
  work.read<SavedExercise>(exerciseKey(id))?.solved;

/**
 * Marks each lesson in the sidebar with a dot for each of its exercises, filled once solved.
 *
 * @param exercises - The ids of each lesson's exercises, by the lesson's address.
 */
export function showProgress(work: Work, exercises: Record<string, string[]>): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.sidebar-content a')) {
    const ids = exercises[link.pathname];
    if (!ids?.length) continue;
    const mark = link.appendChild(document.createElement('span'));
    mark.className = 'exercise-progress';
    mark.role = 'img';
    const draw = () => {
      const solved = ids.map((id) => solvedSource(work, id) !== undefined);
      const count = solved.filter(Boolean).length;
      mark.dataset.progress = `${count}/${ids.length}`;
      mark.ariaLabel = mark.title = `${count} of ${ids.length} exercises solved`;
      mark.innerHTML = solved.map((done) => `<i${done ? ' class="solved"' : ''}></i>`).join('');
    };
    draw();
    work.subscribe((key) => ids.map(exerciseKey).includes(key) && draw());
  }
}
