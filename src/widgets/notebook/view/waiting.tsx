import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Blocked } from '../output/output.ts';
import type { Session } from '../session.ts';
import { Action } from './controls.tsx';

/** The id of the cell that an output stands under. */
export const CellId = createContext('');

/** Offers to run all the held cells that this one stands on, once they have been counted. */
function RunNeeds({ session }: { session: Session }) {
  const id = useContext(CellId);
  const [count, setCount] = useState<number>();
  useLayoutEffect(() => {
    session.needsOf(id).then(
      (needs) => setCount(needs.length),
      () => setCount(1),
    );
  }, [id, session.sheet.held]);
  function run(): void {
    // This button is about to go, and would take the focus with it.
    session.select(id);
    void session.runWithNeeds(id);
  }
  if (count === undefined) return null;
  return (
    <Action once look="outlined" onClick={run}>
      {count > 1 ? `Run the ${count} cells that it needs` : 'Run that cell'}
    </Action>
  );
}

/** In place of the output of a cell that could not run. `cell` is the one that it waits for. */
export function Waiting({ name, cell, reason, session }: Blocked & { session: Session }) {
  return (
    <p class="nb-blocked">
      <span>
        This cell needs <code>{name}</code>, from a cell that{' '}
        {reason === 'held' ? 'runs only when you ask.' : 'failed.'}
      </span>
      {reason === 'held' && <RunNeeds session={session} />}
      <Action onClick={() => session.select(cell)}>Go to it</Action>
    </p>
  );
}
