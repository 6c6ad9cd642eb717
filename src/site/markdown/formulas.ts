import katex from 'katex';
import type { MdastPluginDefinition } from 'satteri';
import { TONES } from '../../widgets/kit/tone.ts';
import { statementsOf } from './statements.ts';

/** `\blue{n}` gives a symbol the colour that its thing has in the prose and the figures. */
const macros = Object.fromEntries(
  TONES.map((tone) => [`\\${tone}`, `\\htmlClass{toned tone-${tone}}{#1}`]),
);

function typeset(tex: string, displayMode: boolean): string {
  return katex.renderToString(tex, {
    displayMode,
    macros: { ...macros },
    trust: ({ command }) => command === '\\htmlClass',
    strict: (code: string) => (code === 'htmlExtension' ? 'ignore' : 'error'),
  });
}

/** Each statement is a box of its own, so that they stack where they do not fit side by side. */
const typesetDisplay = (tex: string) =>
  statementsOf(tex)
    .map((statement) => typeset(statement, true))
    .join('');

/** Raw output would be parsed as Markdown again, so MDX gets it as an attribute. */
const attributes = (html: string) => [
  { type: 'mdxJsxAttribute' as const, name: 'class', value: 'formula not-content' },
  { type: 'mdxJsxAttribute' as const, name: 'set:html', value: html },
];

/** Typesets `$…$` and `$$…$$` in MDX while the site is built. A mistake in one stops the build. */
export const formulas: MdastPluginDefinition = {
  name: 'formulas',
  math: (node) => ({
    type: 'mdxJsxFlowElement',
    name: 'div',
    attributes: attributes(typesetDisplay(node.value)),
    children: [],
  }),
  inlineMath(node, { sourceFormat }) {
    // In the reference, which is plain Markdown, a dollar sign is only a dollar sign.
    if (sourceFormat !== 'mdx') return { type: 'text', value: `$${node.value}$` };
    return {
      type: 'mdxJsxTextElement',
      name: 'span',
      attributes: attributes(typeset(node.value, false)),
      children: [],
    };
  },
};
