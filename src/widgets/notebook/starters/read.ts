import { newId, type Notebook } from '../storage/documents.ts';

/** A starter is Markdown: a heading for its title, and then prose and fences of `ts`, which are cells. */
export function readStarter(markdown: string): Notebook {
  const [heading, ...lines] = markdown.split('\n');
  const parts = lines.join('\n').split(/^```(?:ts)?$/m);
  const cells = parts.map((part, at) => ({
    id: newId(),
    kind: at % 2 ? ('code' as const) : ('markdown' as const),
    source: part.trim(),
  }));
  return { title: heading.replace(/^# /, ''), cells: cells.filter(({ source }) => source) };
}
