export { coverageOf, neverFired, noteConsulted, noteReached, type Tally } from "./coverage.js";
export { Chronicle } from "./events.js";
export { isTracked } from "./fields.js";
export { type Detail, type TraceLine } from "./lines.js";
export { traceLines, type TraceOptions } from "./ruling.js";
export { untranslated, type Untranslated } from "./untranslated.js";
export { capitalised, typeset, withoutPlace, Wording } from "./wording.js";
export { figuresRead, type Figure } from "./victory-figures.js";
export { fieldsOnCard } from "./prompt-words.js";
