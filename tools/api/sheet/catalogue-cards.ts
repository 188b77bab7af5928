// A card for each entry of a catalogue, with the upgrades that it may buy.
import type { Sheet, Step } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import {
  asTyped,
  named,
  RuleError,
  said,
  type Catalogue,
  type Program,
} from "../../../runtime/core/index.js";
import { createReferee } from "../../../runtime/referee/index.js";
import { paidLists, type Member } from "../armies/fields.js";
import { listPrice } from "../armies/offers.js";
import { interpreterOf, isOffered } from "../armies/outfitter.js";
import { hasPoints } from "../armies/review.js";
import { Failure } from "../input/failure.js";
import { UnitCards } from "./unit-cards.js";

/** The one that is named, or else those that a side's lists draw on, or failing that all. */
function chosen({ schema, title }: Program, name: string | undefined): readonly Catalogue[] {
  const { catalogues = [] } = schema;
  if (catalogues.length === 0)
    throw Failure.saying("unknown-name", said`${title} has no catalogue to make cards of.`);
  const listed = schema.records
    .filter(({ role }) => role === "side")
    .flatMap((side) => paidLists(side, schema));
  const picked = catalogues.filter((catalogue) =>
    name === undefined
      ? listed.some(({ type }) => type.name === catalogue.record)
      : asTyped(catalogue.name) === asTyped(name),
  );
  if (picked.length > 0 || name === undefined) return picked.length > 0 ? picked : catalogues;
  const names = catalogues.map((catalogue) => catalogue.name).join(", ");
  throw Failure.saying(
    "unknown-name",
    said`${title} has no catalogue called ${name}.`,
    said`Use one of ${names}.`,
  );
}

function offersTo({ value, type }: Member, entry: string, program: Program, cards: UnitCards): Step[] {
  const { voice } = cards;
  const open = (program.upgrades ?? []).filter((upgrade) => isOffered(upgrade, { type, entry }));
  const listed = open.map(({ name, cost, perUnit }) => {
    const terms = perUnit > 1 ? [voice.say("upToTimes", perUnit)] : [];
    try {
      terms.unshift(
        cards.points(interpreterOf(program).call(cost, [value], createReferee({ dice: [] })) as number),
      );
    } catch (error) {
      // Its price depends on an army.
      if (!(error instanceof RuleError)) throw error;
    }
    return cards.label(name) + (terms.length > 0 ? ` (${terms.join(", ")})` : "");
  });
  return listed.length > 0 ? [{ term: voice.say("upgrades"), text: `${listed.join(", ")}.` }] : [];
}

export function catalogueCards(checked: Subject, catalogue: string | undefined, language = "en"): Sheet {
  const { program } = checked;
  const { schema } = program;
  const cards = new UnitCards(checked, language);
  const sections = chosen(program, catalogue).map(({ name, record, entries }) => ({
    title: cards.label(name),
    cards: entries.map((entry) => {
      const unit = { value: entry.value, type: named(schema.records, record) };
      const source = hasPoints(program) ? cards.points(listPrice(unit.value, unit.type, schema)) : undefined;
      return cards.cardOf(
        unit,
        { title: { text: cards.label(entry.name) }, source },
        offersTo(unit, entry.name, program, cards),
      );
    }),
  }));
  return {
    title: cards.voice.plain(program.title),
    language,
    isOfCards: true,
    sections,
    notes: { title: "", items: [] },
  };
}
