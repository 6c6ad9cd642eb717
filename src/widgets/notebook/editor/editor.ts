// CodeMirror, set up for a cell. Its look is in view/code.css, shared with the code it replaces.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionStatus,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import {
  Annotation,
  Compartment,
  EditorState,
  Prec,
  StateEffect,
  StateField,
  Transaction,
} from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, tooltips } from '@codemirror/view';
import type { CellKind } from '../storage/documents.ts';
import { arrowSide } from '../view/key-names.ts';
import { highlighter } from './highlighter.ts';
import { languageHelp, type Neighbours } from './language-client.ts';

export interface EditorOptions {
  kind: CellKind;
  label: string;
  text: string;
  onChange(text: string): void;
  onEscape(): void;
  /** An arrow key leads out of the top (-1) or the bottom (1). Gives whether it went anywhere. */
  onEdge?(side: -1 | 1, isRepeat: boolean): boolean;
  neighbours(): Neighbours;
}

/** Offsets in the text. The cursor is at `head`. */
export interface Selected {
  anchor: number;
  head: number;
}

export interface Editor {
  /** For text that was not typed here, such as another tab's. Undo never takes it away. */
  setText(text: string): void;
  setLabel(label: string): void;
  /** Tints the line of an error, until the next edit. */
  markLine(line: number | undefined): void;
  selection(): Selected;
  focus(selection?: Selected): void;
  destroy(): void;
}

const fromOutside = Annotation.define<boolean>();
const setMark = StateEffect.define<number | undefined>();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    const mark = Decoration.line({ class: 'code-fault' });
    return Decoration.set(mark.range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** How long after Escape a Tab still means "leave". */
const LEAVING_MS = 2000;

function keys({ onEscape, onEdge }: EditorOptions) {
  function escape(view: EditorView): boolean {
    const wasListing = completionStatus(view.state) === 'active';
    closeCompletion(view);
    if (wasListing) view.setTabFocusMode(LEAVING_MS);
    else onEscape();
    return true;
  }
  /** After a word that is already whole, Enter means a new line. */
  function skipWholeWord(view: EditorView): boolean {
    const { state } = view;
    const word = state.wordAt(state.selection.main.head);
    if (word && state.sliceDoc(word.from, word.to) === selectedCompletion(state)?.label) {
      closeCompletion(view);
    }
    return false;
  }
  /** Comes after the list of completions, which has the arrows while it is open. */
  function leaveByArrow(view: EditorView, event: KeyboardEvent): boolean {
    const side = arrowSide(event);
    const { selection, doc } = view.state;
    if (!side || !selection.main.empty || selection.ranges.length > 1) return false;
    const { head } = view.moveToLineBoundary(selection.main, side > 0);
    return head === (side > 0 ? doc.length : 0) && !!onEdge?.(side, event.repeat);
  }
  // These run the cell. They are claimed here only so that they insert no line on their way there.
  const running = ['Shift-Enter', 'Ctrl-Enter', 'Mod-Enter', 'Alt-Enter'];
  const first = keymap.of([
    ...running.map((key) => ({ key, run: (view: EditorView) => (closeCompletion(view), true) })),
    { key: 'Escape', run: escape },
    { key: 'Ctrl-m', run: () => (onEscape(), true) },
    { key: 'Enter', run: skipWholeWord },
    { key: 'Tab', run: acceptCompletion },
  ]);
  const usual = [...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab];
  return [Prec.highest(first), Prec.high(keymap.of([{ any: leaveByArrow }])), keymap.of(usual)];
}

/** The one replacement that turns `before` into `after`, and leaves their common ends alone. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const { kind, label, text, onChange, neighbours } = options;
  const language = new Compartment();
  const name = new Compartment();
  const undo = new Compartment();
  const named = (words: string) => EditorView.contentAttributes.of({ 'aria-label': words });
  const forCode = [
    typescriptLanguage,
    lineNumbers(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false, filterStrict: true }),
    languageHelp(neighbours),
  ];
  const extensions = [
    keys(options),
    undo.of(history()),
    markedLine,
    syntaxHighlighting(highlighter),
    EditorState.tabSize.of(2),
    tooltips({ position: 'fixed' }),
    language.of(kind === 'code' ? forCode : EditorView.lineWrapping),
    name.of(named(label)),
    EditorView.contentAttributes.of({
      'aria-description': 'Shift+Enter runs it. Escape, then Tab, leaves the editor.',
      tabindex: '0',
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isOurs = transactions.some((transaction) => transaction.annotation(fromOutside));
      if (docChanged && !isOurs) onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc: text, extensions });
  if (kind === 'markdown') {
    void import('@codemirror/lang-markdown').then(({ markdownLanguage }) => {
      view.dispatch({ effects: language.reconfigure([markdownLanguage, EditorView.lineWrapping]) });
    });
  }

  return {
    setText(wanted) {
      const shown = view.state.doc.toString();
      if (wanted === shown) return;
      const changes = difference(shown, wanted);
      const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
      view.dispatch({ changes, annotations });
      // The history can step around an insertion. After anything else, it cannot be known whose
      // characters are left, so it starts again.
      if (changes.to === changes.from) return;
      view.dispatch({ effects: undo.reconfigure([]) });
      view.dispatch({ effects: undo.reconfigure(history()) });
    },
    setLabel: (words) => view.dispatch({ effects: name.reconfigure(named(words)) }),
    markLine: (line) => view.dispatch({ effects: setMark.of(line) }),
    selection: () => view.state.selection.main,
    focus(selection) {
      view.focus();
      view.dispatch({ selection, scrollIntoView: true });
    },
    destroy: () => view.destroy(),
  };
}
