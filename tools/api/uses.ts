// Which files a rule file leads to. It needs the parser, so it has an entry of its own.
export { isWithinReach } from "../../compiler/resolve/named-spreadsheets.js";
export { filesUsedBy } from "./rulesets/uses.js";
