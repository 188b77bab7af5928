// All that one game's documents say, with nothing of XML left in it but places.
import { LIMITS } from "../../../../runtime/core/index.js";
import type { Game } from "./documents.js";
import { CHILDREN, Entries, type Entry } from "./entries.js";
import { Facts } from "./facts.js";
import type { Kit } from "./kit.js";
import { Links } from "./links.js";
import { offersFor, type Offer } from "./offers.js";
import { readRoster, type Roster } from "./rosters.js";
import { pricedBySize, type Step } from "./sizes.js";
import type { SkipList } from "./skipped.js";
import { everythingIn, listed, nameOf, refusal, textOf, type Element } from "./xml.js";

export interface Datasheet {
  readonly name: string;
  /** The catalogue that offers it, or the roster that it is from. */
  readonly book: string;
  readonly kit: Kit;
  readonly offers: readonly Offer[];
  readonly steps: readonly Step[];
  readonly isFromRoster?: true;
}

export interface Contents {
  readonly title: string;
  readonly documents: readonly Element[];
  readonly facts: Facts;
  readonly datasheets: readonly Datasheet[];
  readonly rosters: readonly Roster[];
}

const MOST_OFFERS = 100_000;
const FEWER = "Import the game system with only the catalogues that you need.";
const FORCE_CHECK = 'Limits on a whole army are not imported. Write one as a "force" check.';

function rootsOf(book: Element, entries: Entries, isLibrary: (entry: Element) => boolean): Entry[] {
  const offered = listed(book, ...CHILDREN);
  const roots = [...offered, ...listed(book, "sharedSelectionEntries").filter(isLibrary)];
  return roots.flatMap((root) => {
    const entry = entries.entry(root);
    const inGroup = ({ isGroup, chain }: Entry): Entry[] =>
      isGroup
        ? chain.flatMap((each) => listed(each, ...CHILDREN)).flatMap((each) => entries.entry(each) ?? [])
        : [];
    return entry ? [entry, ...inGroup(entry)].filter(({ isGroup }) => !isGroup) : [];
  });
}

function skipTheRest(book: Element, entries: Entries, facts: Facts, skipped: SkipList): void {
  for (const shared of listed(book, "sharedSelectionEntries", "sharedSelectionEntryGroups"))
    if (!entries.reached.has(shared))
      skipped.element(shared, "No unit in these files offers it. Its profiles and rules were imported.");
  for (const element of everythingIn(book)) {
    if (element.tag === "forceEntry") skipped.element(element, FORCE_CHECK);
    if (element.tag !== "categoryEntry") continue;
    if (listed(element, "constraints").length > 0) skipped.element(element, FORCE_CHECK, "the limits");
    if (facts.of(element).length > 0)
      skipped.element(element, "They were imported, but given to no unit.", "the rules and profiles");
  }
  if (facts.of(book).length > 0)
    skipped.element(book, "They were imported, but given to no unit.", "the army-wide rules");
  if (textOf(book, "readme")) skipped.element(book, "It is about the file, and not the game.", "the read-me");
}

export function readContents({ title, books, rosters }: Game, skipped: SkipList): Contents {
  const documents = [...books, ...rosters];
  const links = new Links(books, skipped);
  const facts = new Facts(documents, links, skipped);
  const entries = new Entries(facts, links, skipped);
  const linked = new Set(
    books.flatMap((book) => [...everythingIn(book)].map(({ attributes }) => attributes["targetId"])),
  );
  // A library offers nothing itself, so its units are taken unless another file links to them.
  const isLibrary = ({ attributes: { id, type } }: Element): boolean =>
    (type === "unit" || type === "model") && !(id !== undefined && linked.has(id));
  const datasheets: Datasheet[] = [];
  let offered = 0;
  for (const book of books) {
    for (const entry of rootsOf(book, entries, isLibrary)) {
      for (const constraint of entry.constraints)
        if (constraint.value > 0) entries.skipLimit(entry, constraint, FORCE_CHECK);
      const offers = offersFor(entry, entries, skipped);
      datasheets.push({
        name: entry.name,
        book: nameOf(book),
        offers,
        ...pricedBySize(entry, offers, entries),
      });
      if (datasheets.length > LIMITS.units || (offered += offers.length) > MOST_OFFERS) {
        const message = `An import may make up to ${LIMITS.units} units, with ${MOST_OFFERS} options in all.`;
        throw refusal("limit", entry.chain[0], message, FEWER);
      }
    }
  }
  entries.finish();
  for (const book of books) skipTheRest(book, entries, facts, skipped);
  return {
    title,
    documents,
    facts,
    datasheets,
    rosters: rosters.map((each) => readRoster(each, facts, links, skipped)),
  };
}
