// What an editor asks about the rules as they are typed.
export { CITATION_LABELS } from "../../compiler/tree/citations.js";
export { Source, type Span } from "../../grammar/text/source.js";
export { placeKey, type Edit } from "./language/analysis.js";
export type { Completion, Completions } from "./language/completion.js";
export type { DiceOdds } from "./language/dice-odds.js";
export type { Highlight } from "./language/highlights.js";
export type { Hover, Note } from "./language/hover.js";
export type { OutlineEntry } from "./language/outline.js";
export type { Problem } from "./language/problems.js";
export type { Files } from "./language/project.js";
export { Refusal } from "./language/rename.js";
export { LanguageService } from "./language/service.js";
export { markdownText } from "./sheet/escapes.js";
