import { render } from 'preact';
import { useRef } from 'preact/hooks';
import { downloadWork } from './save-file.ts';
import { pageServices } from './services.ts';
import type { Services } from './session.ts';
import { Shelf } from './shelf.ts';
import { ONLY_SLOT } from './storage/notebooks.ts';
import { Slot } from './view/cell.tsx';
import { Action } from './view/controls.tsx';
import { Dock } from './view/dock.tsx';
import { useChanges } from './view/hooks.ts';
import { Toolbar } from './view/toolbar.tsx';

function ShelfView({ shelf }: { shelf: Shelf }) {
  useChanges(shelf);
  const { session, notebooks, page } = shelf;
  const { title } = notebooks.get(page)!;
  const picker = useRef<HTMLInputElement>(null);
  function onPick(): void {
    const files = [...picker.current!.files!];
    // So that the same file can be chosen again.
    picker.current!.value = '';
    void shelf.openFiles(files);
  }
  return (
    <>
      <div class="nb-shelf not-content">
        <div class="nb-bar" role="group" aria-label="Your notebooks">
          <select
            class="button"
            aria-label="Open notebook"
            value={page}
            onChange={(event) => shelf.open(event.currentTarget.value)}
          >
            {[...notebooks].map(([key, notebook]) => (
              <option value={key}>{notebook.title || 'Untitled'}</option>
            ))}
          </select>
          <Action icon="add" label="New notebook" onClick={() => shelf.create()}>
            New
          </Action>
          <Action icon="open" onClick={() => picker.current!.click()}>
            Open a file
          </Action>
          <input type="file" multiple hidden ref={picker} onChange={onPick} />
          <span class="nb-status" />
          <Action icon="download" onClick={() => downloadWork(session.services.work)}>
            Download all my work
          </Action>
        </div>
        <div class="nb-bar nb-naming">
          <input
            aria-label="Title of this notebook"
            placeholder="Untitled"
            value={title}
            onInput={(event) => shelf.rename(event.currentTarget.value)}
          />
          <Action icon="delete" label="Delete this notebook" onClick={() => shelf.delete()} />
        </div>
        <Toolbar session={session} title={title} />
      </div>
      <div class="nb-slot" data-live>
        <Slot key={page} slot={ONLY_SLOT} session={session} />
      </div>
      <div class="nb-bar nb-ending not-content">
        <Action
          look="outlined"
          icon="add"
          label="Add code at the end"
          onClick={() => session.add('code')}
        >
          Code
        </Action>
        <Action
          look="outlined"
          icon="add"
          label="Add text at the end"
          onClick={() => session.add('markdown')}
        >
          Text
        </Action>
      </div>
    </>
  );
}

export function startShelf(element: HTMLElement, createWorker: Services['createWorker']): void {
  const shelf = new Shelf(pageServices(createWorker));
  const dock = document.body.appendChild(document.createElement('div'));
  const drawDock = () => render(<Dock session={shelf.session} />, dock);
  shelf.subscribe(drawDock);
  drawDock();
  element.replaceChildren();
  render(<ShelfView shelf={shelf} />, element);
  element.toggleAttribute('data-live', true);

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  // Captured, or an editor under the pointer would paste the file's text.
  addEventListener(
    'drop',
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void shelf.openFiles([...event.dataTransfer!.files]);
    },
    { capture: true },
  );
}
