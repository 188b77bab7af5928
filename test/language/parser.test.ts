import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { docComment, parse } from "../../grammar/parse.js";
import { RuleFileParser } from "../../grammar/parser/declarations.js";
import { Source, textOf } from "../../grammar/source.js";
import { check } from "../support/rules.js";

test("the grammar passes Chevrotain's own validation, which the product skips to start faster", () => {
  expect(() => new RuleFileParser(true)).not.toThrow();
});

test("spans and comments are kept", () => {
  const file = parse(
    new Source("a.grog", "# Apart.\n\n# Of the\n# gun.\nconstant reach = 2 * 3 cm # Short.\n"),
  );
  const [constant] = file.declarations;
  expect(file.comments.map(textOf)).toEqual(["# Apart.", "# Of the", "# gun.", "# Short."]);
  expect([constant.span, constant.name.span, constant.value.right.span].map(textOf)).toEqual([
    "constant reach = 2 * 3 cm",
    "reach",
    "3 cm",
  ]);
  expect(docComment(constant.span)).toBe("Of the gun.");
});

test.each(["test/fixtures/tour.grog", "rules/zone-de-combat/tour.grog"])(
  "damage to %s gives diagnostics with places, never a crash",
  (path) => {
    const words = readFileSync(path, "utf8").split(/(?<=[\s(){}|,])/);
    const edit = fc.tuple(fc.nat(words.length - 1), fc.nat(2), fc.option(fc.constantFrom(...words)));
    const survives = (edits) => {
      const text = edits
        .reduce((left, [at, cut, added]) => left.toSpliced(at, cut, added ?? ""), words)
        .join("");
      const { program, diagnostics } = check(text);
      expect(program === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      for (const { line, column } of diagnostics) expect(Number.isInteger(line) && column >= 1).toBe(true);
    };
    fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), survives), {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? 300),
    });
  },
);
