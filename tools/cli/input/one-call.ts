// The values for a command that takes no sweep.
import { Failure, InputError, reportsOf, withHint } from "../../api/project.js";
import { vetterOf, type Study, type VettedCall } from "../../api/rule.js";
import { said } from "../../api/text.js";
import { gathererOf, splitAssignment } from "./values.js";

async function sweptIn(
  assignments: readonly string[],
  study: Study,
  base: object,
): Promise<string | undefined> {
  const { sweptValues } = await import("../../api/odds.js");
  return assignments
    .map(splitAssignment)
    .find(([path, text]) => {
      try {
        return sweptValues(study, path.join("."), text, base);
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    })?.[0]
    .join(".");
}

export async function oneCall(
  study: Study,
  assignments: readonly string[],
  input: string | undefined,
  base: object,
): Promise<VettedCall> {
  const gather = await gathererOf(assignments, input, study.program.schema);
  try {
    return vetterOf(study).vet(gather(study.fields), base);
  } catch (error) {
    const swept = error instanceof InputError && (await sweptIn(assignments, study, base));
    const [first, ...rest] = reportsOf(error) ?? [];
    if (!swept || !first) throw error;
    const hint = said`${swept} has several values, and this command takes one. "grognard odds" charts them all.`;
    throw new Failure([withHint(first, hint), ...rest]);
  }
}
