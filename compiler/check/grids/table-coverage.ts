import type { Cell, Node } from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import type { KeySet, Type } from "../../../runtime/core/index.js";
import { withArticle } from "../../diagnostics/entry.js";
import { intersect, isEmpty, NO_KEYS, subtract, union } from "../../tree/key-sets.js";
import type { Ruleset } from "../state/ruleset.js";
import { keyTexts, type KeyText } from "../types/key-texts.js";
import { shownAsDigits } from "./dice-keys.js";

/** How the headings of a key that is a fraction are read. */
export interface Odds {
  /** The odds that the table itself has headings for. */
  readonly domain: KeySet;
  /** A heading's keys, as far as its cell alone says. Undefined if it is wrong, which has been reported. */
  read(cell: Cell): KeySet | undefined;
  /** Runs each of the headings at `position` up to the next. Gives false if any is wrong, which has been reported. */
  stretch(
    cells: readonly Cell[],
    lines: readonly (KeySet | undefined)[][],
    position: number,
    span: Span,
  ): boolean;
  textsOf(keys: KeySet): KeyText[];
}

export interface Key {
  readonly name: string;
  readonly type: Type;
  readonly domain: KeySet;
  readonly odds?: Odds | undefined;
}

interface Table {
  readonly name: string;
  readonly span: Span;
  /** The first cell of the header. */
  readonly corner: string;
  readonly ruleset: Ruleset;
}

type Line = readonly KeySet[];

const MOST_GAPS = 10;

/** Odds are covered from their first heading. */
const answered = ({ domain, odds }: Key): KeySet => odds?.domain ?? domain;

/** Splits `domain` so that each part is wholly inside or wholly outside each of `sets`. */
function partition(domain: KeySet, sets: readonly KeySet[]): KeySet[] {
  const split = (parts: KeySet[], set: KeySet): KeySet[] =>
    parts.flatMap((part) => [intersect(part, set), subtract(part, set)]).filter((part) => !isEmpty(part));
  return sets.reduce(split, [domain]);
}

/**
 * Takes the keys from left to right. Given `| line | open |`, `| line | wood |` and `| column | open |`, the first key
 * splits into line and column; under column only one row is left, and it leaves wood out.
 */
function* gaps(keys: readonly Key[], lines: readonly Line[], chosen: Line): Generator<Line> {
  const key = keys[chosen.length];
  if (!key) return;
  const setOf = (line: Line): KeySet => line[chosen.length] ?? NO_KEYS;
  const needed = key.odds?.domain ?? shownAsDigits(key.domain);
  const left = subtract(needed, union(lines.map(setOf)));
  if (!isEmpty(left)) yield [...chosen, left];
  if (chosen.length + 1 === keys.length) return;
  for (const part of partition(subtract(needed, left), lines.map(setOf))) {
    yield* gaps(
      keys,
      lines.filter((line) => !isEmpty(intersect(setOf(line), part))),
      [...chosen, part],
    );
  }
}

function inProse(keys: readonly Key[], texts: readonly KeyText[]): string {
  const phrases = texts.map(({ prose }, index) => {
    const { name, domain } = keys[index] as Key;
    // "a margin of 5 or more", but "bases 3" and "cover heavy".
    return domain.intervals.length > 0 && /^.{3,}[^s]$/.test(name)
      ? `${withArticle(name)} of ${prose}`
      : `${name} ${prose}`;
  });
  return phrases.join(" with ");
}

/** Reports lines that no key reaches, keys that two lines take, and, if every line was read, keys that none takes. */
export function checkCoverage(
  { name: table, span, corner, ruleset }: Table,
  line: "row" | "column",
  keys: readonly Key[],
  lines: readonly Line[],
  nodes: readonly Node[],
  complete: boolean,
): void {
  const textsOf = (sets: Line): KeyText[][] =>
    sets.map(
      (set, index) => keys[index]?.odds?.textsOf(set) ?? keyTexts(set, (keys[index] as Key).type, ruleset),
    );
  const firstTexts = (sets: Line): KeyText[] => textsOf(sets).flatMap((texts) => texts.slice(0, 1));
  const reachable = lines.map((sets) =>
    sets.map((set, index) => intersect(set, answered(keys[index] as Key))),
  );
  reachable.forEach((sets, index) => {
    const at = (nodes[index] as Node).span;
    const outside = keys[sets.findIndex(isEmpty)];
    if (outside)
      return void ruleset.report("unreachable", at, {
        what: line,
        why: `${outside.name} never has such a value`,
      });
    const shared = (other: Line): Line =>
      sets.map((set, position) => intersect(set, other[position] ?? NO_KEYS));
    const earlier = reachable.findIndex(
      (other, position) => position < index && !shared(other).some(isEmpty),
    );
    if (earlier < 0) return;
    const first = ruleset.symbols.place((nodes[earlier] as Node).span);
    ruleset.report("table-overlap", at, {
      table,
      line,
      keys: inProse(keys, firstTexts(shared(reachable[earlier] ?? []))),
      first,
      isOdds: keys.some(({ odds }) => odds),
    });
  });
  let reported = 0;
  for (const gap of complete ? gaps(keys, reachable, []) : []) {
    for (const last of textsOf(gap).at(-1) ?? []) {
      if (reported++ >= MOST_GAPS) return;
      const texts = [...firstTexts(gap).slice(0, -1), last];
      ruleset.report("table-gap", span, {
        table,
        line,
        keys: inProse(keys, texts),
        cells: texts.map(({ cell }) => cell),
        inHeader: texts[0]?.cell === corner,
      });
    }
  }
}
