import { render } from 'preact';
import { pageServices } from './services.ts';
import { Shelf } from './shelf.ts';
import { eraseExpired } from './storage/deleted.ts';
import { DELETED, NOTEBOOKS } from './storage/documents.ts';
import type { Outline } from './storage/moves.ts';
import { Dock } from './view/dock.tsx';
import { ShelfView } from './view/shelf.tsx';

export async function startShelf(
  element: HTMLElement,
  script: string,
  outline: Outline,
): Promise<void> {
  const services = await pageServices(script, outline, [NOTEBOOKS, DELETED]);
  eraseExpired(services.work);
  const shelf = new Shelf(services, outline);
  const dock = document.body.appendChild(document.createElement('div'));
  const OpenDock = () => <Dock session={shelf.session} />;
  render(<OpenDock />, dock);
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
