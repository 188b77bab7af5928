import { InputError, type Field, type Schema } from "../../../runtime/core/index.js";
import { typeAt } from "../../api/input/paths.js";
import { sweptValues, type Axis } from "../../api/studies/sweeps.js";
import { splitAssignment } from "./arguments.js";

/** Tells the assignments that give several values from those that give one. */
export function findAxes(
  assignments: readonly string[],
  fields: readonly Field[],
  schema: Schema,
): { fixed: string[]; axes: Axis[] } {
  const fixed: string[] = [];
  const axes: Axis[] = [];
  for (const assignment of assignments) {
    const [path, text] = splitAssignment(assignment);
    const type = typeAt(path, fields, schema);
    const values = type && sweptValues(text, type, schema, path.join("."));
    if (values) axes.push({ name: path.join("."), values });
    else fixed.push(assignment);
  }
  const [, , third] = axes;
  if (third)
    throw new InputError([
      { path: third.name, message: "is a third value to vary, and a table has room for two" },
    ]);
  return { fixed, axes };
}
