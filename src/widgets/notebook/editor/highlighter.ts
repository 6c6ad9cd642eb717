import { tagHighlighter, tags } from '@lezer/highlight';

/** Names tokens alike when the site is built and in the editor, so the swap cannot be seen. */
export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.operator], class: 'code-keyword' },
  { tag: [tags.derefOperator, tags.punctuation, tags.meta], class: 'code-punctuation' },
  { tag: tags.function(tags.punctuation), class: 'code-keyword' },
  { tag: [tags.string, tags.regexp, tags.monospace], class: 'code-string' },
  { tag: [tags.comment, tags.processingInstruction], class: 'code-comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.typeName,
      tags.className,
      tags.link,
    ],
    class: 'code-function',
  },
  { tag: [tags.heading, tags.strong], class: 'code-strong' },
]);
