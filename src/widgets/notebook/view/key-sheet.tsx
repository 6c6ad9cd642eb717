import { render } from 'preact';
import type { CommandGroup } from './commands.ts';

/** Keys that share their modifiers name them once: Shift ↑ / ↓. */
function Keys({ keys }: { keys: string[] }) {
  const modifiersOf = (key = '') => key.slice(0, key.lastIndexOf('+') + 1);
  return keys.map((key, at) => {
    const isShared = modifiersOf(key) === modifiersOf(keys[at - 1]);
    const presses = key.slice(isShared ? modifiersOf(key).length : 0).split(/[+ ]/);
    return (
      <span>
        {at > 0 && <span class="nb-or">/</span>}
        {presses.map((press) => (
          <kbd>{press}</kbd>
        ))}
      </span>
    );
  });
}

function KeySheet({ groups }: { groups: CommandGroup[] }) {
  return (
    <>
      <form method="dialog">
        <h2 id="nb-keys-title">Keys</h2>
        <button class="button">Close</button>
      </form>
      <div class="nb-key-groups" tabindex={0} role="group" aria-label="All keys">
        <p>
          These are JupyterLab’s. In edit mode you type in a cell. In command mode the cell has a
          blue frame, and keys act on whole cells. On a Mac, most take <kbd>⌘</kbd> for{' '}
          <kbd>Ctrl</kbd>.
        </p>
        <div>
          {groups.map(({ title, commands }) => (
            <section>
              <h3>{title}</h3>
              <dl>
                {commands.map(({ keys, words }) => (
                  <div>
                    <dt>{words}</dt>
                    <dd>
                      <Keys keys={keys} />
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </>
  );
}

/** Opens the list of keys over the page. When it closes, the focus goes back to where it was. */
export function showKeySheet(groups: CommandGroup[]): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = 'nb-key-sheet';
  dialog.setAttribute('aria-labelledby', 'nb-keys-title');
  render(<KeySheet groups={groups} />, dialog);
  dialog.addEventListener('close', () => dialog.remove());
  // Its parts fill it, so this is the backdrop. The second click of a double one lands there too.
  dialog.addEventListener('click', ({ target, detail }) => {
    if (target === dialog && detail === 1) dialog.close();
  });
  dialog.showModal();
}
