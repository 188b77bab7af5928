// How long these take, and in how much memory, is measured by `npm run bench:limits`.
import { expect, test } from "vitest";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { LIMITS } from "../../../runtime/core/errors/limits.js";
import { OddsEngine } from "../../../runtime/odds/odds.js";
import { createReferee } from "../../../runtime/referee/referee.js";
import { grognard } from "../../support/cli.js";
import { compile, scratchFolder } from "../../support/modules.js";
import { programOf, run, thrownBy } from "../../support/rules.js";
import { COMMANDS, RULINGS } from "../../support/runaways.js";

test.each(Object.entries(RULINGS))(
  "%s stops at its line, in both back ends and in odds",
  async (_, [files, line]) => {
    const program = programOf(files);
    const module = await (await compile(program)).load();
    const inOdds = () => {
      throw new OddsEngine(new Interpreter(sourceOf(program))).odds("p", [], { budget: 30_000 }).failures[0]
        .error;
    };
    for (const attempt of [
      () => run(program, "p", {}, { dice: undefined, seed: 1 }),
      () => module.p(createReferee({ seed: 1 })),
      inOdds,
    ]) {
      const { code, place } = thrownBy(attempt);
      expect(["limit", "over-budget"]).toContain(code);
      if (line) expect(place.line).toBe(line);
      else expect(place.line).toBeGreaterThan(4);
    }
  },
);

test.each(Object.entries(COMMANDS))("%s is refused", (_, [files, command, message]) => {
  const { status, stdout, stderr } = grognard(command.split(" "), scratchFolder(files));
  expect(stdout + stderr).toContain(message);
  expect(status).toBe(1);
});

test("each call has the whole limit, even of a rule that takes no referee", async () => {
  const module = await (
    await compile(
      programOf(
        "define evens(n: integer) = count(a in 1..n where remainder(a, 2) is 0)\ndefine pairs(n: integer) = sum(evens(n) for a in 1..n)",
      ),
    )
  ).load();
  expect(thrownBy(() => module.pairs(100_000)).code).toBe("limit");
  // Each of these takes over a million steps.
  for (let call = 0; call < LIMITS.steps / 1_000_000; call++) expect(module.evens(100_000)).toBe(50_000);
});
