// Completion and hover documentation. The worker that answers is started by the first edit.

import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip } from '@codemirror/view';
import type { Answers, Documentation, Question } from './language-service.ts';

/** The text of the other cells, nearest first: those above, then those below. */
export type Neighbours = string[];

let worker: Worker | undefined;
let lastTicket = 0;
const waiting = new Map<number, (answer: never) => void>();

function start(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./language.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data: { ticket, answer } }) => {
    waiting.get(ticket)?.(answer as never);
    waiting.delete(ticket);
  };
  // Editing goes on without help, and the next edit tries again.
  worker.onerror = () => {
    for (const resolve of waiting.values()) resolve(undefined as never);
    waiting.clear();
    worker = undefined;
  };
  return worker;
}

function ask<Kind extends keyof Answers>(question: Question & { kind: Kind }) {
  const ticket = ++lastTicket;
  start().postMessage({ ticket, question });
  return new Promise<Answers[Kind]>((resolve) => waiting.set(ticket, resolve));
}

function documentationCard({ signature, text }: Documentation): HTMLElement {
  const card = document.createElement('div');
  card.className = 'code-documentation';
  card.appendChild(document.createElement('pre')).textContent = signature;
  for (const paragraph of text.split('\n\n').filter(Boolean)) {
    const element = card.appendChild(document.createElement('p'));
    paragraph.split('`').forEach((part, index) => {
      element.appendChild(document.createElement(index % 2 ? 'code' : 'span')).textContent = part;
    });
  }
  return card;
}

export function languageHelp(neighbours: () => Neighbours): Extension {
  const about = (state: EditorState, position: number) => ({
    text: state.doc.toString(),
    neighbours: neighbours(),
    position,
  });

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[\w$]*/)!;
    const afterDot = context.matchBefore(/[^\d.]\.|\w\d\./);
    if (/^\d/.test(word.text) || !(word.text || afterDot || context.explicit)) return null;
    const question = about(context.state, context.pos);
    const names = await ask({ kind: 'complete', ...question });
    if (!names) return null;
    const info = async (name: string) => {
      const documentation = await ask({ kind: 'detail', name, ...question });
      return documentation ? documentationCard(documentation) : null;
    };
    return {
      from: word.from,
      validFor: /^[\w$]*$/,
      options: names.map(({ name, boost }) => ({ label: name, boost, info: () => info(name) })),
    };
  }

  const hover = hoverTooltip(async ({ state }, position) => {
    const found = worker && (await ask({ kind: 'hover', ...about(state, position) }));
    if (!found) return null;
    const create = () => ({ dom: documentationCard(found) });
    return { pos: found.start, end: found.end, above: true, create };
  });

  const languageData = [{ autocomplete: complete }];
  return [
    EditorState.languageData.of(() => languageData),
    hover,
    EditorView.updateListener.of(({ docChanged, view }) => docChanged && view.hasFocus && start()),
  ];
}
