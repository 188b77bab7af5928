// CodeMirror, with everything about the language coming from the language service.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletionIndex,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentService } from "@codemirror/language";
import { lintKeymap, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Extension } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
  type DecorationSet,
  type Tooltip,
} from "@codemirror/view";
import { render } from "preact";
import type { Highlight } from "../../../api/edit.js";
import { isEditablePath, isRuleFile } from "../../common/file-kinds.js";
import type { Mark } from "../../engine/editing.js";
import { say } from "../browser/sentences.js";
import { engines } from "../browser/workers.js";
import { ChartTable } from "../parts/chart.js";
import { follow } from "../project/navigation.js";
import { edit, files, textOf } from "../project/project.js";
import { editorWords } from "./words.js";

export const recolour = StateEffect.define<readonly Highlight[]>();

/** Colours move with the text until the service has seen the edit. */
const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (decorations, { changes, effects }) => {
    const fresh = effects.find((each) => each.is(recolour))?.value;
    const marks = fresh
      ?.filter(({ start, end }) => start < end)
      .map(({ start, end, role }) => Decoration.mark({ class: `as-${role}` }).range(start, end));
    return marks ? Decoration.set(marks, true) : decorations.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function diagnosticFor({ from, to, severity, message, fixes }: Mark, text: string): Diagnostic {
  const actions = fixes.map(({ title, changes }) => ({
    name: title,
    // Its offsets are good only for the text that was checked.
    apply: (editor: EditorView) =>
      void (editor.state.doc.toString() === text && editor.dispatch({ changes })),
  }));
  return { from, to, severity, message, actions };
}

/** Changes only the stretch that differs, so that the cursor and the scroll stay where they are. */
export function replaceText(editor: EditorView, text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const shortest = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (from + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  editor.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
}

export async function formatFile(path: string): Promise<void> {
  const before = textOf(path);
  const after = await engines.editor.ask("format", [files.value, path]).catch(() => undefined);
  if (after !== undefined && textOf(path) === before) edit(path, after);
}

function completions(path: string): CompletionSource {
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_.]$/u)) return null;
    const found = await engines.editor
      .ask("complete", [files.value, path, context.pos])
      .catch(() => undefined);
    const options = found?.items.map(({ label, detail, doc }, index) => ({
      label,
      detail,
      info: doc,
      boost: Math.max(-99, -index),
    }));
    return found && options ? { from: found.from, options, validFor: /^[\p{L}\p{N}_]*$/u } : null;
  };
}

async function tooltip(path: string, offset: number): Promise<Tooltip | null> {
  const found = await engines.editor.ask("hover", [files.value, path, offset]).catch(() => undefined);
  if (!found) return null;
  const dom = Object.assign(document.createElement("div"), { className: "note" });
  render(
    <>
      {found.heading !== found.odds?.title && <pre>{found.heading}</pre>}
      {found.doc && <p>{found.doc}</p>}
      {found.citations?.map(({ kind, text }) => (
        <p class="hint">{say(kind, { text })}</p>
      ))}
      {found.odds && <ChartTable chart={found.odds} />}
    </>,
    dom,
  );
  return { pos: found.from, end: found.to, create: () => ({ dom }) };
}

const indentation = indentService.of((context, offset) => {
  const { text, from } = context.lineAt(offset, -1);
  const before = text.slice(0, offset - from);
  const opens = before.trimEnd().endsWith("{") && !context.textAfterPos(offset).trimStart().startsWith("}");
  return before.length - before.trimStart().length + (opens ? 2 : 0);
});

function completeWord(editor: EditorView): boolean {
  if (selectedCompletionIndex(editor.state) === null) moveCompletionSelection(true)(editor);
  return acceptCompletion(editor);
}

function languageFeatures(path: string): Extension {
  const toDefinition = ({ state }: EditorView): boolean => {
    engines.editor.ask("definition", [files.value, path, state.selection.main.head]).then(
      (link) => link && follow(link),
      () => {},
    );
    return true;
  };
  return [
    // Nothing is picked until an arrow key says so, which leaves Enter to end the line.
    autocompletion({ override: [completions(path)], icons: false, selectOnOpen: false }),
    hoverTooltip((_, offset) => tooltip(path, offset), { hideOnChange: true }),
    keymap.of([
      { key: "Shift-Alt-f", run: () => (isEditablePath(path) && void formatFile(path), true) },
      { key: "Tab", run: completeWord },
      { key: "F12", run: toDefinition },
    ]),
  ];
}

/** Unless names are being offered, Tab is left to move the focus, so that the keyboard is never trapped. */
export function stateFor(path: string, text: string): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      drawSelection(),
      history(),
      bracketMatching(),
      closeBrackets(),
      indentation,
      colours,
      // A quote is also an inch mark, so it is not closed.
      EditorState.languageData.of(() => [
        { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{"] } },
      ]),
      EditorState.readOnly.of(!isEditablePath(path)),
      editorWords,
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== textOf(path)) edit(path, state.doc.toString());
      }),
      isRuleFile(path) ? languageFeatures(path) : [],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    ],
  });
}
