import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeArguments } from "../../../runtime/codec/decode.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { OddsEngine } from "../../../runtime/odds/odds.js";
import { programOf } from "../../support/rules.js";

const program = programOf(readFileSync("test/fixtures/special-rules.grog", "utf8"));
const engine = new OddsEngine(new Interpreter(sourceOf(program)));
const { parameters } = program.rules.find(({ heading }) => heading.name === "volley").heading;

test.each([
  ["Riflemen", "Riflemen", '12"', true, undefined],
  ["Riflemen", "Scouts", '12"', false, ["stealthy"]],
  ["Riflemen", "Scouts", '9"', false, undefined],
  // Scouts are stealthy too, but not as a target here, and there has to be cover to ignore.
  ["Scouts", "Riflemen", '12"', true, ["marksmen"]],
  ["Scouts", "Riflemen", '12"', false, undefined],
  ["Tank hunters", "Half-track", '6"', false, ["anti vehicle 3"]],
  ["Tank hunters", "Riflemen", '6"', false, undefined],
  ["Gunners", "Gunners", '6"', false, ["sustained 1", "vengeful"]],
])("the odds of %s against %s at %s name only what applies", (firer, target, range, cover, expected) => {
  const operands = decodeArguments({ firer, target, range, cover }, parameters, program.schema);
  const { specials } = engine.odds("volley", operands);
  expect(specials?.map(({ rule, values }) => [rule, ...values].join(" "))).toEqual(expected);
});
