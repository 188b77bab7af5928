import { expect, test } from "vitest";
import { compile, typeErrors } from "../../support/modules.js";
import { programOf, run } from "../../support/rules.js";

test("a line that a special rule adds competes to be kept, in a module that passes tsc --strict", async () => {
  const program = programOf(`record Squad { figures: 0..9 = 5 }
    modifiers nerve(squad: Squad) keep highest 2 {
      steady: +1
      many:   +2 if squad.figures > 3
    }
    special bold for Squad { as squad in nerve: +4 }`);
  const { entry, load } = await compile(program);
  const { nerve, parseSquad } = await load();
  const squads = [{}, { specials: ["bold"] }];
  expect(squads.map((squad) => nerve(parseSquad(squad)))).toEqual([3, 6]);
  expect(squads.map((squad) => run(program, "nerve", { squad }).result)).toEqual([3, 6]);
  expect(typeErrors([entry])).toEqual([]);
});
