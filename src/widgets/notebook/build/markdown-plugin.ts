import type { MdastNode, MdastPluginDefinition } from 'satteri';
import { cellFence } from './cell-fence.ts';

type Element = Extract<MdastNode, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;

const attribute = (name: string, value: unknown) => ({ type: 'mdxJsxAttribute', name, value });

/**
 * Turns each ```ts cell=name fence of a lesson into a cell, and makes the lesson import the file of
 * each `<Exercise id>`, so that no widget has to know where lessons are kept.
 */
export function notebookMarkdown(): MdastPluginDefinition {
  const cells = new Set<string>();
  const imports: string[] = [];

  function withDefinition(node: Element): Element | undefined {
    if (node.name !== 'Exercise') return undefined;
    const id = node.attributes.find((each) => 'name' in each && each.name === 'id')?.value;
    const name = `lessonExercise${imports.length}`;
    imports.push(`import ${name} from '~/content/docs/${id}.exercise.ts';`);
    const definition = attribute('definition', {
      type: 'mdxJsxAttributeValueExpression',
      value: name,
    });
    return { ...node, attributes: [...node.attributes, definition] } as Element;
  }

  return {
    name: 'notebook',
    code(node, { fileURL }) {
      const fence = cellFence(node.meta);
      if (!fence) return undefined;
      if (cells.has(fence.id)) throw new Error(`${fileURL} has two cells named "${fence.id}".`);
      if (cells.size === 0) imports.push("import LessonCell from '~/widgets/notebook/Cell.astro';");
      cells.add(fence.id);
      const original = JSON.stringify({ ...fence, source: node.value });
      return {
        type: 'mdxJsxFlowElement',
        name: 'LessonCell',
        // Encoded, because MDX would otherwise tidy white space and entities in it.
        attributes: [attribute('original', encodeURIComponent(original))],
        children: [],
      } as MdastNode;
    },
    mdxJsxFlowElement: withDefinition,
    // Written on one line, it is parsed as text.
    mdxJsxTextElement: withDefinition,
    after(root, context) {
      if (imports.length > 0)
        context.appendChild(root, { type: 'mdxjsEsm', value: imports.join('\n') });
    },
  };
}
