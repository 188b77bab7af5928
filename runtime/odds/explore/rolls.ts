import type { Dice } from "../../core/data/dice.js";
import type { Value } from "../../core/data/value.js";
import { reaches } from "../../core/program/tables.js";
import { separately } from "../../chance/dice.js";
import { aimedAt } from "../../chance/failures.js";
import type { Slots } from "../../interpreter/frame.js";
import { PoolStore } from "../dice/pool.js";
import type { Budget } from "../exact/budget.js";
import { Key, KeyTable } from "../exact/keys.js";
import { spreadOf, type Spread } from "../exact/spread.js";
import type { Whole } from "../exact/whole.js";
import type { Rolled, StepOf } from "../plan/steps.js";
import { Scatter, type Worth } from "../tallies/scatter.js";
import { Tally } from "../tallies/tally.js";
import type { StateKeys } from "./state-keys.js";
import type { World } from "./world.js";

export const ONCE = new Tally(1);

/** A roll's operands. */
export interface Throw {
  readonly dice: Dice;
  readonly needing: readonly (number | null)[] | undefined;
}

interface Answers {
  readonly values: readonly boolean[];
  readonly ways: readonly Whole[];
}

/** Without the bonus. */
interface Totals extends Spread {
  lastCompared?: Answers & { readonly compare: unknown; readonly other: Value; readonly bonus: number };
}

export function worthOf({ needing }: Throw): Worth {
  if (!needing) return (score) => score;
  const [low = null, high = null] = needing;
  return (score) => Number(reaches(score, low, high));
}

/** The ways that each roll of a run can fall, worked out once. */
export class Rolls {
  private readonly key = new Key();
  private fixedDice: Map<Dice, number> | undefined;
  private readonly totals = new KeyTable<Totals>();
  private scatters: Map<number, Scatter> | undefined;
  readonly pools: PoolStore;

  constructor(
    private readonly world: World,
    private readonly keys: StateKeys,
    budget: Budget,
  ) {
    this.pools = new PoolStore(budget);
  }

  operandsOf(step: StepOf<"roll" | "throw">, slots: Slots): Throw {
    const dice = step.dice(slots, this.world);
    const needing =
      step.kind === "roll" ? (step.needing?.(slots, this.world) as Throw["needing"]) : undefined;
    const thrown = needing || step.kind === "throw" ? separately(dice, step.site) : dice;
    return { dice: aimedAt(thrown, needing, step.site), needing };
  }

  /** It is shared, and so must not be read. */
  thrown(dice: Dice, { site }: Rolled): Scatter {
    const id = this.idOf(dice);
    const scatters = (this.scatters ??= new Map<number, Scatter>());
    let scatter = scatters.get(id);
    if (!scatter) scatters.set(id, (scatter = Scatter.of(dice, ONCE, 0, site, this.pools)));
    return scatter;
  }

  totalsOf(given: Throw, { site }: Rolled): Totals {
    const { key, totals } = this;
    const { dice, needing } = given;
    const id = this.idOf(dice);
    key.length = 0;
    key.add(id);
    if (needing) for (const end of needing) key.add(end ?? 0.5);
    return (
      totals.get(key) ?? totals.add(key, Scatter.of(dice, ONCE, 0, site, this.pools).spread(worthOf(given)))
    );
  }

  compared(
    totals: Totals,
    compare: (total: number, other: Value) => Value,
    bonus: number,
    other: Value,
  ): Answers {
    const { lastCompared: last } = totals;
    if (last?.compare === compare && last.other === other && last.bonus === bonus) return last;
    const answers = totals.values.map((total) => Number(compare(total + bonus, other)));
    const { values, ways } = spreadOf(answers, totals.ways);
    totals.lastCompared = { values: values.map(Boolean), ways, compare, other, bonus };
    return totals.lastCompared;
  }

  /** Dice that are written in a rule are one frozen object. */
  private idOf(dice: Dice): number {
    let id = this.fixedDice?.get(dice);
    if (id === undefined && Object.isFrozen(dice)) {
      const fixed = (this.fixedDice ??= new Map<Dice, number>());
      fixed.set(dice, (id = -1 - fixed.size));
    }
    return id ?? this.keys.idOf(dice);
  }
}
