export { breachesOf } from "./forces.js";
export { ReadyInputs } from "./ready-inputs.js";
export { createReferee, Referee } from "./referee.js";
export { explained } from "./tracer.js";
export { outdoes } from "./strongest.js";
