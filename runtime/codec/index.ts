export { callFields, decodeCall, type Call } from "./call.js";
export { readChoice } from "./choices.js";
export { decode, decodeArguments } from "./decode.js";
export { encode, encodeAll, encodeBriefly } from "./encode.js";
export { entriesNamed, entriesOf } from "./entries.js";
export type { Joined } from "./joining.js";
export { scenarioSchema } from "./json-schema.js";
export { readMeasurement } from "./measurements.js";
export { expectation, readScalar, showInput, specialsIn } from "./scalars.js";
