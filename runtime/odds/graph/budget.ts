import { said, type Phrase } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import { RuleError } from "../../core/errors/errors.js";
import { restartCount, spend, takeCount } from "../../core/errors/meter.js";

/** How much other work, such as following one outcome of a roll, is allowed for each state. */
const WORK_PER_STATE = 10;
/** How many of a ruling's steps make one piece of that work. */
const STEPS_IN_WORK = 120;

/** The exact odds need more than was allowed. Its place is where that happened. */
export class OverBudget extends RuleError {
  constructor(message: Phrase, site: Site) {
    super("over-budget", message, site);
  }
}

export class Budget {
  private states = 0;
  private work = 0;
  private readonly stepsBefore = takeCount();
  private readonly bySite = new Map<Site, number>();

  constructor(private readonly limit: number) {}

  addState(site: Site): void {
    this.bySite.set(site, (this.bySite.get(site) ?? 0) + 1);
    if (++this.states <= this.limit) return;
    const [[busiest] = [site]] = [...this.bySite].sort((a, b) => b[1] - a[1]);
    throw new OverBudget(
      said`The exact odds need more than ${this.limit} states, and most of them arise here.`,
      busiest,
    );
  }

  /** Each way that a ruling goes has the whole limit on steps, and what it used comes out of the budget. */
  addStepsTaken(site: Site): void {
    this.addWork(takeCount() / STEPS_IN_WORK, site);
  }

  /** Odds that an example asks for count toward its own steps. */
  chargeCaller(): void {
    restartCount();
    spend(this.stepsBefore + Math.round((this.work * STEPS_IN_WORK) / 30));
  }

  /** Call before the work is done, so that a vast piece of it is refused at once. */
  addWork(amount: number, site: Site): void {
    this.work += amount;
    if (this.work > this.limit * WORK_PER_STATE)
      throw new OverBudget(
        said`The exact odds take more work here than a budget of ${this.limit} states allows.`,
        site,
      );
  }
}
