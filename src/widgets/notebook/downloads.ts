import { siteUrl } from '~/widgets/kit/url.ts';
import { SERIES_TONES } from './output/output.ts';
import { lessonCells } from './ipynb/lesson-cells.ts';
import { writeIpynb, type ExportedCell } from './ipynb/write.ts';
import { saveFile } from '../files/save-file.ts';
import type { Session } from './session.ts';

async function cellsOf({ sheet, services }: Session, site: string): Promise<ExportedCell[]> {
  if (!sheet.isLesson) return sheet.visible.map(({ kind, text }) => ({ kind, source: text }));
  const response = await fetch(siteUrl(`notebooks/${sheet.page}.json`));
  return lessonCells(await response.json(), sheet, services.work, site);
}

/** Saves the page as it stands: the reader's edits, and figures and sliders where they left them. */
export async function downloadIpynb(session: Session, title: string): Promise<void> {
  const site = new URL(siteUrl(''), location.href).href;
  const cells = await cellsOf(session, site);
  const isNamed = (id: string) => cells.some(({ source }) => source.includes(id));
  const figures = [...session.figures].filter(([id]) => isNamed(id));
  const style = getComputedStyle(document.documentElement);
  const text = writeIpynb(title, cells, {
    site,
    figures: Object.fromEntries(figures.map(([id, store]) => [id, store.get()])),
    sliders: Object.fromEntries(session.kernel.sliders),
    palette: SERIES_TONES.map((tone) => `--${tone}: ${style.getPropertyValue(`--${tone}`)};`).join(
      ' ',
    ),
  });
  const name = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  saveFile(`${name || 'notebook'}.ipynb`, text, 'application/x-ipynb+json');
}
