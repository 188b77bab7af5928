import { fillIn, type Label, type Phrase } from "../core/data/phrase.js";
import { readSite, type Place, type Site } from "../core/data/places.js";
import { RuleError } from "../core/errors/errors.js";
import type { ForceCheck } from "../core/program/program.js";
import { createReferee, type Referee } from "./referee.js";

/** One way in which a side is not a legal force. */
export interface Breach {
  readonly side: string;
  /** The title of the force check. */
  readonly check: string;
  readonly phrase: Phrase;
  readonly place: Place;
}

/** A breach as text, which a rule can keep in a list. */
export function breach(text: string, names: readonly string[], labels: readonly Label[], site: Site): string {
  return JSON.stringify([
    { text, values: Object.fromEntries(names.map((name, index) => [name, labels[index]])) },
    site,
  ]);
}

const read = (written: string): [Phrase, Site] => JSON.parse(written) as [Phrase, Site];

export function breachSentences(breaches: readonly string[]): readonly string[] {
  return breaches.map((written) => fillIn(read(written)[0]));
}

/** A check that needs a measurement is left to the players. */
export function breachesOf<Side extends { readonly name: string }>(
  checks: readonly ForceCheck<(side: Side, referee: Referee) => readonly string[]>[],
  game: { readonly sides: readonly Side[] },
): Breach[] {
  const referee = createReferee({ dice: [], game });
  return game.sides.flatMap((side) =>
    checks.flatMap(({ title, test }) => {
      const found = (phrase: Phrase, place: Place): Breach => ({
        side: side.name,
        check: title,
        phrase,
        place,
      });
      try {
        return referee
          .atomically(() => test(side, referee))
          .map(read)
          .map(([phrase, site]) => found(phrase, readSite(site).place));
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        return error.code === "missing-input" ? [] : [found(error.phrase, error.place)];
      }
    }),
  );
}
