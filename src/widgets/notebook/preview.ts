import { newId, NOTEBOOKS, type Notebook } from './storage/documents.ts';
import { isSame } from './storage/merge.ts';
import { Work } from './storage/work.ts';

const textsOf = ({ title, cells }: Notebook) => [title, cells.map(({ source }) => source)];

/** A notebook from a link, or a starter. It can be changed and run, and is stored nowhere. */
export class Preview {
  readonly key = NOTEBOOKS + newId();
  /** Has no database, and holds only this notebook. */
  readonly work = new Work();
  /** A starter is the course's own code, so it may run unasked. */
  readonly origin: 'link' | 'starter';
  /** The query or the fragment that opens it. */
  readonly address: string;
  readonly #first: Notebook;

  constructor(notebook: Notebook, origin: Preview['origin'], address: string) {
    this.origin = origin;
    this.address = address;
    this.#first = notebook;
    this.work.write(this.key, notebook);
  }

  get notebook(): Notebook {
    return this.work.read<Notebook>(this.key)!;
  }

  /** Whether it has text that opening it again would not bring back. */
  get isChanged(): boolean {
    return !isSame(textsOf(this.notebook), textsOf(this.#first));
  }
}
