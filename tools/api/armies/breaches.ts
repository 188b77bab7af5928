// What is illegal about a side, in the reader's language.
import { resolvePath } from "../../../compiler/resolve/paths.js";
import type { RecordValue } from "../../../runtime/core/index.js";
import { breachesOf, type Referee } from "../../../runtime/referee/index.js";
import { byPlace, type DataPlace } from "../input/data-places.js";
import type { Report } from "../input/failure.js";
import type { Loaded } from "../input/rules.js";
import { interpreterOf, type Breach } from "./outfitter.js";
import { armyWords } from "./words.js";

type Side = RecordValue & { name: string };

export type PlacedBreach = Pick<Breach, "code" | "phrase"> & { readonly place: DataPlace };

/** A scenario, or an army that stands alone. */
export interface Forces {
  readonly rules: Loaded;
  readonly state: RecordValue;
  /** Where the first of these that is a unit's or a side's name is written. */
  readonly placeOf: (names: readonly unknown[]) => DataPlace;
  /** Those of limits and upgrades. */
  readonly breaches: readonly PlacedBreach[];
  /** The one side to check, if not all. */
  readonly only?: RecordValue;
}

/** Each breach of a force check is at the line of the first unit that it names, or else of its side. */
export function breachReports(
  { rules, state, placeOf, breaches, only }: Forces,
  severity: Report["severity"],
  language?: string,
): Report[] {
  const { program, entry } = rules;
  const words = armyWords(program, language);
  const checks = program.forces.map(({ title, test }) => ({
    title,
    test: (side: Side, referee: Referee) =>
      only && side !== only ? [] : (interpreterOf(program).call(test, [side], referee) as string[]),
  }));
  const ofChecks = breachesOf(checks, state as object as { sides: Side[] }).map(
    ({ side, check, phrase, place }) => ({
      severity,
      code: "illegal-force",
      message: `${only ? "" : `${side}: `}${words.phrase(phrase)}`,
      hint: `${words.phrase({ text: check, values: {} })} (${resolvePath(entry, place.file)}:${place.line})`,
      ...placeOf([...Object.values(phrase.values), side]),
    }),
  );
  const ofLists = breaches.map(({ code, phrase, place }) => ({
    severity: code === "undeclared-upgrade" ? "warning" : severity,
    code,
    message: words.phrase(phrase),
    ...place,
  }));
  // They are in the reader's words already.
  return [...ofLists, ...ofChecks].map((report) => ({ ...report, phrases: {} })).sort(byPlace);
}

/** Leaves out what is only worth a warning. */
export function countBreaches(forces: Forces): number {
  return breachReports(forces, "error").filter(({ severity }) => severity === "error").length;
}
