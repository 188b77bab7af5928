// Laying rule files out.
export { formatRules } from "./format/format.js";
