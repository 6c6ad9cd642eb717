import { siteUrl } from '~/widgets/kit/url.ts';
import { createLanguageService, type Question } from './language-service.ts';

const files = new Map<string, string>();
const answer = createLanguageService(files);
const bundles = new Map<string, Promise<void>>();

/** Fetches one of the bundles that scripts/generate/cell-types.ts writes, once. */
function load(name: string): Promise<void> {
  const fetchBundle = async () => {
    const response = await fetch(siteUrl(`generated/types/${name}.json`));
    for (const [path, text] of Object.entries<string>(await response.json())) files.set(path, text);
  };
  if (!bundles.has(name))
    bundles.set(
      name,
      fetchBundle().catch(() => void bundles.delete(name)),
    );
  return bundles.get(name)!;
}

void load('core');

addEventListener(
  'message',
  async ({ data }: MessageEvent<{ ticket: number; question: Question }>) => {
    const { ticket, question } = data;
    const code = [question.text, ...question.neighbours].join('\n');
    const extras = ['three', 'plot'].filter((name) => new RegExp(`${name}['"]`).test(code));
    await Promise.all(['core', ...extras].map(load));
    try {
      postMessage({ ticket, answer: answer(question) });
    } catch {
      postMessage({ ticket });
    }
  },
);
