import { setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Highlight } from "../../../api/edit.js";
import type { Mark } from "../../engine/editing.js";
import { language } from "../browser/sentences.js";
import { destination, isRoomy } from "../project/navigation.js";
import { folder, textOf } from "../project/project.js";
import { diagnosticFor, recolour, replaceText, stateFor } from "./extensions.js";
import { reword } from "./words.js";

/** So that each file keeps its undo history and its cursor. */
const states = new Map<string, EditorState>();

interface EditorProps {
  readonly path: string;
  readonly text: string;
  /** Both are undefined until the service has seen this text. */
  readonly highlights: readonly Highlight[] | undefined;
  readonly marks: readonly Mark[] | undefined;
}

export function Editor({ path, text, highlights, marks }: EditorProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const [key, goal] = [`${folder.value.id} ${path}`, destination.value];
  const isCurrent = (): boolean => editor.current?.state.doc.toString() === text;
  useLayoutEffect(() => {
    const state = states.get(key) ?? stateFor(path, text);
    const shown = (editor.current = new EditorView({
      state,
      parent: box.current ?? undefined,
      scrollTo: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }),
    }));
    return () => (states.set(key, shown.state), shown.destroy());
  }, [key]);
  useLayoutEffect(() => editor.current && reword(editor.current), [key, language.value]);
  // The store may be a keystroke ahead of this render.
  useLayoutEffect(() => editor.current && replaceText(editor.current, textOf(path) ?? text), [key, text]);
  useEffect(
    () => void (highlights && isCurrent() && editor.current?.dispatch({ effects: recolour.of(highlights) })),
    [highlights],
  );
  useEffect(() => {
    if (marks && isCurrent())
      editor.current?.dispatch(
        setDiagnostics(
          editor.current.state,
          marks.map((mark) => diagnosticFor(mark, text)),
        ),
      );
  }, [marks]);
  useEffect(() => {
    if (goal?.file !== path || !editor.current) return;
    const { doc } = editor.current.state;
    const { from } = doc.line(Math.min(goal.line, doc.lines));
    editor.current.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    if (isRoomy.value) editor.current.focus();
    destination.value = undefined;
  }, [goal, key]);
  return <div class="editor" ref={box} />;
}
