import type { Notebook } from '../storage/documents.ts';
import { readStarter } from './read.ts';

const files = import.meta.glob<string>('./*.md', { query: '?raw', import: 'default' });

/** Loads src/widgets/notebook/starters/<id>.md. */
export async function loadStarter(id: string): Promise<Notebook> {
  const load = files[`./${id}.md`];
  if (!load) throw new Error(`There is no starter “${id.slice(0, 60)}”.`);
  const markdown = await load().catch((cause) => {
    throw new Error('The starter could not be fetched. Check your connection.', { cause });
  });
  return readStarter(markdown);
}
