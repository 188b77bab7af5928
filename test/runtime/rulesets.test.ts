import { describe, expect, test } from "vitest";
import { checkRules } from "../../compiler/compile.js";
import { runExamples } from "../../runtime/examples.js";
import { coverageOf } from "../../runtime/trace/coverage.js";
import { bundledRulesets, locateRules } from "../../tools/files/bundled.js";
import { readText } from "../../tools/files/text.js";

describe.each(bundledRulesets())("%s", (name) => {
  const { program, diagnostics } = checkRules(locateRules(name), readText);

  test("checks with no warnings", () => expect(diagnostics).toEqual([]));

  test("passes its examples, which reach every table row and modifier line", () => {
    const results = runExamples(program);
    expect(
      results
        .filter(({ failure }) => failure)
        .map(({ example, failure }) => `${example.title}: ${failure.message}`),
    ).toEqual([]);
    const { tableRows, modifierLines } = coverageOf(
      program,
      results.map(({ trace }) => trace),
    );
    expect([...tableRows.missed, ...modifierLines.missed]).toEqual([]);
  });
});
