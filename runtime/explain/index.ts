export { coverageOf, neverFired, noteConsulted, noteReached, type Tally } from "./coverage.js";
export { traceLines, type TraceLine } from "./text.js";
export { untranslated, type Untranslated } from "./untranslated.js";
export { Wording } from "./wording.js";
