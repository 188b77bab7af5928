// The odds along one key of a table and of its amendments. They are counted in parts, and so are checked as whole numbers are:
// with `1:1`, `3:2` and `2:1`, a part is a half, and those take 2, 3, and 4 or more.
import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import { fractionOf, LIMITS, type KeySet } from "../../../runtime/core/index.js";
import { between, isSameSet, lowestOf, shareKeys } from "../../tree/key-sets.js";
import { inParts, partsFor } from "../../tree/parts.js";
import type { Ruleset } from "../state/ruleset.js";
import type { KeyText } from "../types/key-texts.js";
import { reportCell, wordOf } from "./cells.js";
import { readOdds, type PrintedOdds } from "./printed-odds.js";
import type { Odds } from "./table-coverage.js";

/** A key that is `otherwise` has no set yet. */
type Line = (KeySet | undefined)[];

interface OddsHeading extends PrintedOdds {
  readonly word: ast.Word;
  readonly at: number;
  keys: KeySet;
}

const NOWHERE = { row: "", column: { caption: "" } };

export class OddsScale implements Odds {
  readonly parts: number;
  domain = between(-Infinity, Infinity);
  private readonly headings = new Map<ast.Cell, OddsHeading>();
  /** The table's own lines, and then those of each amendment so far. */
  private readonly stretched: { span: Span; lines: readonly Line[] }[] = [];
  private readonly isTooFine: boolean;

  /** `cells` are all the headings, those of amendments too. */
  constructor(
    cells: readonly ast.Cell[],
    span: Span,
    private readonly ruleset: Ruleset,
  ) {
    const readings = cells.map((cell) => readOdds(wordOf(cell).text));
    const parts = partsFor(readings.flatMap((odds) => ("ratio" in odds ? odds.ratio : [])));
    [this.parts, this.isTooFine] = [parts ?? 1, !parts];
    const message = `These odds have no common denominator up to ${LIMITS.partsOfOne}. Round some of them.`;
    if (!parts) ruleset.report("bad-value", span, { message });
  }

  read(cell: ast.Cell): KeySet | undefined {
    const word = wordOf(cell);
    this.ruleset.read(cell.span);
    const odds = readOdds(word.text);
    if (!("ratio" in odds)) return void reportCell(word, odds, NOWHERE, this.ruleset);
    if (this.isTooFine) return undefined;
    const at = inParts(odds.ratio, this.parts);
    const keys = odds.takes === "under" ? between(-Infinity, at - 1) : between(at, at);
    this.headings.set(cell, { ...odds, word, at, keys });
    return keys;
  }

  /** The next is among the lines that share its other keys. For an amendment, it may be in what that builds on. */
  stretch(cells: readonly ast.Cell[], lines: readonly Line[], position: number, span: Span): boolean {
    const headings = cells.map((cell) => this.headings.get(cell));
    const meet = (one: Line, other: Line): boolean => shareKeys(one.with(position, undefined), other);
    const isSound = headings.map((heading, index) => {
      const earlier = headings.findLast(
        (other, at) => at < index && other && meet(lines[index] as Line, lines[at] as Line),
      );
      return !heading || (this.isInOrder(heading, earlier) && this.isInTable(heading));
    });
    if (isSound.includes(false) || this.mayBeRanges(headings)) return false;
    const { layers } = this.ruleset.symbols;
    const beneath = this.stretched.filter((other, at) => at === 0 || layers.buildsOn(span, other.span));
    const all = [...beneath.flatMap((other) => other.lines), ...lines];
    headings.forEach((heading, index) => {
      if (!heading || heading.takes === "under") return;
      const [{ at, takes }, line] = [heading, lines[index] as Line];
      const starts = all.flatMap((other) =>
        other[position] && meet(line, other) ? lowestOf(other[position]) : [],
      );
      const next = takes === "orMore" ? Infinity : Math.min(...starts.filter((start) => start > at));
      heading.keys = between(takes === "orLess" ? -Infinity : at, next - 1);
    });
    lines.forEach((line, index) => (line[position] = headings[index]?.keys ?? line[position]));
    const lows = headings.flatMap((heading) => (heading ? lowestOf(heading.keys) : []));
    if (this.stretched.length === 0 && lows.length > 0 && lines.every((line) => line[position]))
      this.domain = between(Math.min(...lows), Infinity);
    this.stretched.push({ span, lines });
    return true;
  }

  /** What a row or column is called, once amendments may have cut it short. */
  nameOf(keys: KeySet, written: string): string {
    const namesakes = [...this.headings.values()].filter(({ word }) => word.text === written);
    const isWhole = namesakes.length === 0 || namesakes.some((heading) => isSameSet(heading.keys, keys));
    return isWhole ? written : (this.textsOf(keys)[0]?.cell ?? written);
  }

  textsOf({ intervals }: KeySet): KeyText[] {
    return intervals.map(([low, high]) => {
      const cell = low !== null ? this.oddsAt(low) : high === null ? "any" : `under ${this.oddsAt(high + 1)}`;
      return { prose: cell, cell };
    });
  }

  /** The first heading, if nothing is under it. */
  get lowest(): string | undefined {
    const low = lowestOf(this.domain);
    return Number.isFinite(low) ? this.oddsAt(low) : undefined;
  }

  private oddsAt(count: number): string {
    const [over, under = "1"] = fractionOf(BigInt(count), BigInt(this.parts)).split("/");
    return [...this.headings.values()].find(({ at }) => at === count)?.bare ?? `${over}:${under}`;
  }

  private isInOrder(heading: OddsHeading, earlier: OddsHeading | undefined): boolean {
    const rank = ({ at, takes }: OddsHeading): number => (takes === "under" ? at - 0.5 : at);
    if (!earlier || rank(earlier) < rank(heading)) return true;
    const [{ text, span }, isSame] = [heading.word, rank(earlier) === rank(heading)];
    this.ruleset.report("odds-order", span, { heading: text, earlier: earlier.word.text, isSame });
    return false;
  }

  private isInTable({ word, at, takes }: OddsHeading): boolean {
    if ((takes === "under" ? at - 1 : at) >= lowestOf(this.domain)) return true;
    this.ruleset.report("bad-amendment", word.span, {
      problem: `This table's odds start at ${this.lowest}, and an amendment cannot add any below that.`,
      hint: `Give the table itself a heading  under ${this.lowest}  with n/a in its cells.`,
    });
    return false;
  }

  /** Real odds reach 1-1, so a table of only `1-2`, `3-4` and the like was probably meant as ranges. */
  private mayBeRanges(headings: readonly (OddsHeading | undefined)[]): boolean {
    const [first, ...rest] = headings.filter((heading) => heading !== undefined);
    if (this.stretched.length > 0 || !first?.mayBeRange || !rest.every((each) => each.mayBeRange))
      return false;
    const hint = `A fraction is looked up by odds. If those are meant, write ${first.bare.replace(/ ?(-|to|à) ?/i, ":")}`;
    reportCell(
      first.word,
      { problem: "could be a range or odds", hint, isAmbiguous: true },
      NOWHERE,
      this.ruleset,
    );
    return true;
  }
}
