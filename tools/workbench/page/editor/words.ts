// CodeMirror's own words, in the page's language.
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { language, say } from "../browser/sentences.js";

const FRENCH = {
  Find: "Rechercher",
  Replace: "Remplacer par",
  next: "suivant",
  previous: "précédent",
  all: "tous",
  "match case": "respecter la casse",
  regexp: "expression régulière",
  "by word": "mot entier",
  replace: "remplacer",
  "replace all": "tout remplacer",
  close: "fermer",
  "current match": "occurrence en cours",
  "on line": "à la ligne",
  "replaced match on line $": "occurrence remplacée à la ligne $",
  "replaced $ matches": "$ occurrences remplacées",
  "Go to line": "Aller à la ligne",
  go: "aller",
  Diagnostics: "Problèmes",
  "No diagnostics": "Aucun problème",
  Completions: "Suggestions",
  "Selection deleted": "Sélection supprimée",
};

const compartment = new Compartment();

export const editorWords = compartment.of([]);

export function reword(editor: EditorView): void {
  editor.dispatch({
    effects: compartment.reconfigure([
      EditorState.phrases.of(language.value === "fr" ? FRENCH : {}),
      EditorView.contentAttributes.of({ "aria-label": say("editor") }),
    ]),
  });
}
