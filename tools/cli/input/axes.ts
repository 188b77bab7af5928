import { problemAt } from "../../api/values.js";
import { said } from "../../api/text.js";
import { sweptValues, type Axis } from "../../api/odds.js";
import { InputError } from "../../api/project.js";
import type { Study } from "../../api/rule.js";
import { splitAssignment } from "./values.js";

/** Tells the assignments that give several values from those that give one. */
export function findAxes(
  assignments: readonly string[],
  study: Study,
  base: object,
): { fixed: string[]; axes: Axis[] } {
  const fixed: string[] = [];
  const axes: Axis[] = [];
  for (const assignment of assignments) {
    const [path, text] = splitAssignment(assignment);
    const values = sweptValues(study, path.join("."), text, base);
    if (values) axes.push({ name: path.join("."), values });
    else fixed.push(assignment);
  }
  const [, , third] = axes;
  if (third)
    throw new InputError([
      problemAt(third.name, said`is a third value to vary, and a table has room for two`),
    ]);
  return { fixed, axes };
}
