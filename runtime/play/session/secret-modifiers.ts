// A secret modifier hides itself, whether it applies, and the totals that would give it away. The other terms and the dice stay.
import type { RuleEntry, TraceEntry } from "../../core/data/trace.js";
import type { Term, Working } from "../../core/data/working.js";

/** What a hidden total is shown as. */
export const SECRET = "?";

/** The open lines of a modifier list. Which of them counted may depend on the secret ones, so that is left out too. */
export function withoutLines({ steps, place }: RuleEntry, secret: readonly string[]): TraceEntry[] {
  const open = steps.flatMap((step): TraceEntry[] => {
    if (
      step.kind !== "modifier" ||
      secret.includes(step.name) ||
      (step.multiplies ? step.value === "1" : /^0(?![.\d])/.test(JSON.stringify(step.value).replace('"', "")))
    )
      return [];
    const line = { ...step };
    delete line.total;
    if (line.dropped?.why !== "ignored") delete line.dropped;
    return [line];
  });
  return [...open, { kind: "modifier", name: "", value: null, place, citations: [] }];
}

export function withoutSecretTerms(
  working: Working,
  isOthers: (sides: readonly string[] | undefined) => boolean,
): Working {
  const isSecret = ({ secretsOf }: Term): boolean => isOthers(secretsOf);
  const shown = { ...working };
  for (const part of ["count", "score", "against"] as const) {
    const terms = working[part];
    if (!terms?.some(isSecret)) continue;
    const open = terms
      .filter((term) => !isSecret(term))
      .map((term) => ({ ...term, dropped: term.ignoredBy !== undefined }));
    shown[part] = [...open, { value: null }];
    delete shown.reads;
  }
  return shown;
}
