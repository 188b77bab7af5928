// Buys a side's upgrades, and works out what everything costs.

import {
  hasName,
  inWords,
  RuleError,
  said,
  type Phrase,
  type Program,
  type RecordValue,
  type Upgrade,
  type UpgradeGroup,
  type Value,
} from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { createReferee, type Referee } from "../../../runtime/referee/index.js";
import {
  allHeldBy,
  fits,
  heldBy,
  numberField,
  ownPoints,
  paidLists,
  POINTS,
  recordsIn,
  type Member,
} from "./fields.js";
import { isForEntry, pathText, type Line, type Wish } from "./lines.js";
import type { ArmyPath } from "./model.js";
import { asWritten } from "./words.js";

/** A fault of an army that can still be read. */
export interface Breach {
  readonly code: "over-limit" | "illegal-upgrade" | "missing-upgrade" | "undeclared-upgrade";
  readonly phrase: Phrase;
  readonly path: ArmyPath;
}

export interface Purchase {
  /** As it is written, in a ruleset that declares no upgrades. */
  readonly name: string;
  readonly times: number;
  readonly points: number;
}

/** One copy of what a line stands for. */
interface Buyer {
  readonly line: Line;
  readonly value: RecordValue;
  /** The unit or the side that pays. */
  readonly payer: RecordValue;
}

const interpreters = new WeakMap<Program, Interpreter>();

export function interpreterOf(program: Program): Interpreter {
  if (!interpreters.has(program)) interpreters.set(program, new Interpreter(sourceOf(program)));
  return interpreters.get(program) as Interpreter;
}

class TakenBack extends Error {}

const listOf = (names: readonly string[]): Phrase =>
  said(["", ...names.slice(1).map(() => ", "), ""], ...names.map(inWords));

export class Outfitter {
  /** In the order that they buy: each after those that it holds. */
  readonly buyers: Buyer[] = [];
  readonly purchases = new Map<RecordValue, Purchase[]>();
  /** What each copy of an item costs with all that it holds. The side's is the total. */
  readonly costs = new Map<RecordValue, number>();
  private readonly found = new Map<string, Breach>();
  private readonly paid = new Map<RecordValue, number>();
  private readonly timesInArmy = new Map<Upgrade, number>();
  private readonly referee: Referee;

  /** It changes the side, which is one of the game's. */
  constructor(
    private readonly program: Program,
    game: RecordValue,
    private readonly side: Member,
    line: Line,
  ) {
    this.referee = createReferee({ dice: [], game });
    this.pair(line, side.value, side.value);
    const before = new Set(allHeldBy(side, program.schema).map(({ value }) => value));
    const taken = this.buyers.map((buyer) => this.buy(buyer));
    this.enlistRecruits(before, game);
    this.buyers.forEach((buyer, index) => this.price(buyer, taken[index] ?? []));
    this.total(side);
    for (const {
      value,
      line: { type, path },
    } of this.buyers)
      if (type.role !== "side") this.charge({ value, type }, path);
  }

  get breaches(): Breach[] {
    return [...this.found.values()];
  }

  /** The units that are written with `position: none`. */
  get reserves(): RecordValue[] {
    return this.buyers
      .filter(({ line, value }) => line.given.has("position") && !value["position"])
      .map(({ value }) => value);
  }

  /** The price of taking an upgrade once. */
  costOf({ cost }: Upgrade, value: RecordValue): number | RuleError {
    return this.attempt(cost, value) as number | RuleError;
  }

  private pair(line: Line, value: RecordValue, payer: RecordValue): void {
    const paid = paidLists(line.type, this.program.schema).map(({ field }) => field);
    for (const field of line.type.fields) {
      const written = line.parts.get(field.name)?.lines ?? [];
      const lines = written.flatMap((part) => Array<Line | undefined>(part?.copies ?? 1).fill(part));
      recordsIn(value, field).forEach((item, index) => {
        const part = lines[index];
        if (part) this.pair(part, item, paid.includes(field) ? item : payer);
      });
    }
    this.buyers.push({ line, value, payer });
  }

  private attempt(rule: string, value: RecordValue): Value | RuleError {
    try {
      return interpreterOf(this.program).call(rule, [value], this.referee);
    } catch (error) {
      if (error instanceof RuleError) return error;
      throw error;
    }
  }

  /** Copies share their faults, which are told once. */
  private breach(code: Breach["code"], path: ArmyPath, phrase: Phrase, about = ""): void {
    const key = `${pathText(path)} ${phrase.text} ${about}`;
    if (!this.found.has(key)) this.found.set(key, { code, phrase, path });
  }

  private nameOf({ line, value }: Buyer): Phrase {
    const name = line.copies > 1 ? (line.name ?? line.entry) : undefined;
    return inWords(name ?? (typeof value["name"] === "string" ? value["name"] : line.type.name));
  }

  private refuse(buyer: Buyer, { path }: Wish, { name }: Upgrade, why: Phrase): void {
    this.breach(
      "illegal-upgrade",
      path,
      said`${this.nameOf(buyer)} cannot take ${inWords(asWritten(name))}. ${why}`,
    );
  }

  /** Gives the wishes that were met. One that is over a limit is still met, so that the total is what was written. */
  private buy(buyer: Buyer): Wish[] {
    const { line, value } = buyer;
    const { upgrades, upgradeGroups = [] } = this.program;
    if (!upgrades) {
      for (const { written, path } of line.wishes)
        this.breach(
          "undeclared-upgrade",
          path,
          said`The rules declare no upgrades, so ${written} costs nothing and does nothing.`,
        );
      return [...line.wishes];
    }
    const order = ({ upgrade }: Wish): number => upgrades.indexOf(upgrade as Upgrade);
    const timesOnBuyer = new Map<Upgrade, number>();
    const met = line.wishes
      .toSorted((a, b) => order(a) - order(b))
      .flatMap((wish): Wish[] => {
        const upgrade = wish.upgrade as Upgrade;
        const { entries = [], perUnit, perArmy = Infinity } = upgrade;
        const refuse = (why: Phrase): void => this.refuse(buyer, wish, upgrade, why);
        if (!isForEntry(upgrade, line.entry)) return (refuse(said`It is only for ${listOf(entries)}.`), []);
        const [onBuyer = 0, inArmy = 0] = [timesOnBuyer, this.timesInArmy].map((counts) =>
          counts.set(upgrade, (counts.get(upgrade) ?? 0) + wish.times).get(upgrade),
        );
        if (perUnit === 0 || perArmy === 0) refuse(said`The rules do not offer it.`);
        else if (onBuyer > perUnit)
          refuse(
            perUnit === 1 ? said`It may be taken only once.` : said`It may be taken only ${perUnit} times.`,
          );
        else if (inArmy > perArmy) refuse(said`An army may have only ${perArmy}.`);
        for (let times = 0; times < wish.times; times++) {
          const result = this.attempt(upgrade.name, value);
          if (result instanceof RuleError)
            return (refuse(result.phrase), times > 0 ? [{ ...wish, times }] : []);
        }
        return [wish];
      });
    for (const group of upgradeGroups) this.checkGroup(group, buyer);
    return met;
  }

  private checkGroup({ name, members, least, most }: UpgradeGroup, buyer: Buyer): void {
    const { line, value } = buyer;
    const picked = line.wishes.filter(({ upgrade }) => members.includes(upgrade?.name ?? ""));
    const [last, times] = [picked.at(-1), picked.reduce((sum, wish) => sum + wish.times, 0)];
    if (last && times > most) {
      const phrase = said`${this.nameOf(buyer)} may take only ${most} of these: ${listOf(members.map(asWritten))}.`;
      this.breach("illegal-upgrade", last.path, phrase, name);
    }
    if (times >= least) return;
    const open = (this.program.upgrades ?? []).filter(
      (upgrade) =>
        members.includes(upgrade.name) && isOffered(upgrade, line) && this.couldTake(upgrade, value),
    );
    const phrase = said`${this.nameOf(buyer)} must take one of these: ${listOf(open.map((each) => asWritten(each.name)))}.`;
    if (open.length > 0) this.breach("missing-upgrade", line.path, phrase, name);
  }

  private couldTake({ name }: Upgrade, value: RecordValue): boolean {
    try {
      return this.referee.atomically(() => {
        if (this.attempt(name, value) instanceof RuleError) return false;
        throw new TakenBack();
      });
    } catch (error) {
      if (error instanceof TakenBack) return true;
      throw error;
    }
  }

  /** A model that an upgrade has added joins the side, under a name of its own. */
  private enlistRecruits(before: ReadonlySet<RecordValue>, game: RecordValue): void {
    const { schema } = this.program;
    const recruits = allHeldBy(this.side, schema).filter(
      ({ value, type }) => hasName(type) && !before.has(value),
    );
    const others = (game["sides"] as RecordValue[])
      .flatMap((value) => allHeldBy({ value, type: this.side.type }, schema))
      .filter(({ value }) => !recruits.some((recruit) => recruit.value === value));
    const taken = new Set(others.map(({ value }) => value["name"]));
    for (const { value, type, holder } of recruits) {
      const isNameless = value["name"] === type.name;
      const stem = (isNameless && holder.type.role === "unit" ? holder.value : value)["name"] as string;
      let [name, number] = isNameless ? [`${stem} 1`, 1] : [stem, 1];
      while (taken.has(name)) name = `${stem} ${++number}`;
      taken.add(name);
      Object.assign(value, { name, side: this.side.value });
    }
  }

  private price(buyer: Buyer, met: readonly Wish[]): void {
    const purchases = new Map<string, Purchase>();
    for (const wish of met) {
      const { upgrade, written, times } = wish;
      const cost = upgrade ? this.costOf(upgrade, buyer.value) : 0;
      if (cost instanceof RuleError) this.refuse(buyer, wish, upgrade as Upgrade, cost.phrase);
      const [name, points] = [upgrade?.name ?? written, cost instanceof RuleError ? 0 : cost * times];
      const earlier = purchases.get(name) ?? { times: 0, points: 0 };
      purchases.set(name, { name, times: earlier.times + times, points: earlier.points + points });
      this.paid.set(buyer.payer, (this.paid.get(buyer.payer) ?? 0) + points);
    }
    this.purchases.set(buyer.value, [...purchases.values()]);
  }

  private total(member: Member): number {
    const { value, type } = member;
    const own = (type.role === "side" ? 0 : ownPoints(value, type)) + (this.paid.get(value) ?? 0);
    const cost = heldBy(member, this.program.schema).reduce((sum, held) => sum + this.total(held), own);
    this.costs.set(value, cost);
    return cost;
  }

  /** Adds what was paid to the field, where the rules can read it. */
  private charge({ value, type }: Member, path: ArmyPath): void {
    const [field, paid] = [numberField(POINTS, type), this.paid.get(value)];
    if (!field || !paid) return;
    const points = ownPoints(value, type) + paid;
    if (fits(points, field, this.program.schema)) value[POINTS] = points;
    else
      this.breach(
        "illegal-upgrade",
        path,
        said`With its upgrades this costs ${points}, which the field points cannot hold.`,
      );
  }
}

/** Whether the rules offer it to such a buyer at all. */
export function isOffered(upgrade: Upgrade, { type, entry }: Pick<Line, "type" | "entry">): boolean {
  return (
    upgrade.record === type.name && isForEntry(upgrade, entry) && upgrade.perUnit > 0 && upgrade.perArmy !== 0
  );
}
