import { expect, test } from "vitest";
import { oddsEngine } from "../../../runtime/compiled-odds.js";
import { fingerprintOf } from "../../../runtime/core/program/fingerprint.js";
import { PROGRAM_VERSION, readProgram } from "../../../runtime/core/program/version.js";
import { programOf } from "../../support/rules.js";

const PROGRAM = programOf("procedure p() -> integer {\n  return roll d2\n}");
const withVersion = (version) => JSON.stringify({ ...PROGRAM, version });

test("a program carries its version through JSON, and that is no part of its fingerprint", () => {
  expect(readProgram(JSON.stringify(PROGRAM))).toEqual({ ...PROGRAM, version: 1 });
  expect(fingerprintOf({ ...PROGRAM, version: 99 })).toBe(fingerprintOf(PROGRAM));
});

test("a program with no version is of the first", () => {
  expect(readProgram(withVersion(undefined)).version).toBe(1);
  expect(oddsEngine(withVersion(undefined)).odds("p", []).mean).toBe("3/2");
});

test("a program of a later version is refused, with what to do", () => {
  expect(() => oddsEngine(withVersion(PROGRAM_VERSION + 1))).toThrow(
    `a program of version ${PROGRAM_VERSION + 1}, and this Grognard reads up to version ${PROGRAM_VERSION}; update Grognard, or build them again`,
  );
});

test.each([
  "constant open = d6!",
  "die fate = -1, 0, 1",
  "record Gun { name: text, damage: dice }\ncatalogue guns of Gun {\n| Name | Damage |\n| Mortar | D6! |\n}",
  "procedure p() -> integer {\nlet bag = [1, 2]\nreturn draw from bag\n}",
  "modifiers m starting at 3 { a: doubled }",
  "table t(ratio: fraction) -> integer {\n| odds | n |\n| 1:1 | 1 |\n}",
  "table t(n: 1..2) -> integer {\n| n | m |\n| 1 | 1 |\n| 2 | 1 |\n}\ndefine d(n: 1..2) = t(n shifted by 1)",
])("%j is of the second version", (rules) => {
  expect(programOf(rules).version).toBe(2);
});
