// The rules whose exact odds are over the default budget.
import { readFileSync } from "node:fs";

export const VAST_FILE = "test/fixtures/vast.grog";
export const VAST_TEXT = readFileSync(VAST_FILE, "utf8");

export const VAST = Array.from(VAST_TEXT.matchAll(/^procedure (?!one_)(\w+)/gm), ([, name]) => ({
  name,
  isBestPlay: name.startsWith("best_"),
}));
