import { resolvePath } from "../../../compiler/resolve/load.js";
import type { RecordValue } from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { breachesOf, type Referee } from "../../../runtime/referee/index.js";
import type { Report } from "../input/failure.js";
import type { Scenario } from "./scenario.js";

type Side = RecordValue & { name: string };

/** Each breach of the ruleset's force checks, at the line of the first unit that it names, or else of its side. */
export function breachReports(
  { rules, state, placeOf }: Scenario,
  severity: Report["severity"],
  language?: string,
): Report[] {
  const { program, entry } = rules;
  const interpreter = new Interpreter(sourceOf(program));
  const words = new Wording(program.schema, language);
  const checks = program.forces.map(({ title, test }) => ({
    title,
    test: (side: Side, referee: Referee) => interpreter.call(test, [side], referee) as string[],
  }));
  return breachesOf(checks, state as object as { sides: Side[] })
    .map(({ side, check, phrase, place }) => ({
      severity,
      code: "illegal-force",
      message: `${side}: ${words.phrase(phrase)}`,
      hint: `${words.phrase({ text: check, values: {} })} (${resolvePath(entry, place.file)}:${place.line})`,
      ...placeOf([...Object.values(phrase.values), side]),
    }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
