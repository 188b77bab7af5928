import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runExamples } from "../runtime/examples.js";
import { grognard } from "./support/cli.js";
import { scratchFolder } from "./support/modules.js";
import { programOf } from "./support/rules.js";

function blocks(page, language) {
  return Array.from(
    readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g")),
    ([, text]) => text,
  );
}

// The rule blocks of a page make one file, rules.grog.
describe.each([
  "README.md",
  "docs/language.md",
  "docs/turn.md",
  "docs/battlefield.md",
  "docs/house-rules.md",
  "docs/editing.md",
  "docs/command-line.md",
  "docs/odds.md",
])("%s", (page) => {
  const rules = blocks(page, "grog").join("\n");

  test.runIf(rules)("its rules check and their examples pass", () => {
    expect(runExamples(programOf(rules)).flatMap(({ failure }) => failure?.message ?? [])).toEqual([]);
  });

  test.each(blocks(page, "console"))("its command %# prints what it shows", (block) => {
    const [command, ...shown] = block.split("\n");
    const { status, stdout } = grognard(command.split(" ").slice(2), scratchFolder({ "rules.grog": rules }));
    expect(status).toBe(0);
    expect(stdout).toContain(shown.join("\n"));
  });
});
