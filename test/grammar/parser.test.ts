import { expect, test } from "vitest";
import { docComment, parse } from "../../grammar/parse.js";
import { RuleFileParser } from "../../grammar/parser/declarations.js";
import { Source, textOf } from "../../grammar/text/source.js";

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
