// The special rules that came into some odds.
import type { Json, Schema } from "../../../runtime/core/index.js";
import { encodeBriefly } from "../../../runtime/codec/index.js";
import { capitalised } from "../../../runtime/explain/index.js";
import type { Sweep } from "./cases.js";
import type { Chances } from "./chances.js";
import { chartWord } from "./chart-words.js";

const MOST_NAMED = 30;

export function appliedAsJson({ specials }: Chances, schema: Schema): Json[] | undefined {
  return specials?.map((special) => encodeBriefly(special, { kind: "special" }, schema));
}

/** A line that names those of every case. Undefined if there are none. */
export function appliedNote(...sweeps: readonly Sweep[]): string | undefined {
  const names = sweeps.flatMap(({ cases, study: { words, program } }) =>
    [...new Set(cases.flatMap(({ odds }) => appliedAsJson(odds, program.schema) ?? []))].map((holding) =>
      capitalised(words.special(holding as string)),
    ),
  );
  if (names.length === 0) return undefined;
  const all = [...new Set(names)].sort();
  const shown = all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), `… (${all.length})`] : all;
  return `${chartWord("applied", sweeps[0]?.study.words.language)} ${shown.join(", ")}.`;
}
