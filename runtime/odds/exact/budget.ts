import { said, type Phrase } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import { RuleError } from "../../core/errors/errors.js";
import { restartCount, spend, takeCount } from "../../core/errors/meter.js";

/** How much other work, such as following one outcome of a roll, is allowed for each state. */
const WORK_PER_STATE = 10;
/** How many of a ruling's steps make one piece of that work. */
const STEPS_IN_WORK = 120;
const WORK_BETWEEN_REPORTS = 500;
/** In a loop over long numbers. */
export const TERMS_BETWEEN_REPORTS = 128;

/** The exact odds need more than was allowed. Its place is the roll, decision or loop that took the most. */
export class OverBudget extends RuleError {
  constructor(message: Phrase, site: Site) {
    super("over-budget", message, site);
  }
}

/** Told often of the share of the budget that has been used, from 0 to 1. What it throws stops the work. */
export type OnProgress = (used: number) => void;

export class Budget {
  /** What the work in hand is put down to. */
  private site: Site = "";
  private states = 0;
  private work = 0;
  private nextReport = 0;
  private readonly stepsBefore = takeCount();
  private sharesBySite: Map<Site, number> | undefined;
  private shareGiven = 0;

  constructor(
    private readonly limit: number,
    private readonly onProgress?: OnProgress,
  ) {
    this.scheduleReport();
  }

  workAt(site: Site): void {
    if (site === this.site) return;
    // So little cannot be the cause, and most rulings end before it.
    if (this.work > WORK_BETWEEN_REPORTS) this.settleShare();
    this.site = site;
  }

  /** Refuses now what is sure to be refused later. It uses nothing up. */
  foresee(work: number, states = 0): void {
    if (this.states + states > this.limit) this.addState(states);
    if (this.work + work > this.limit * WORK_PER_STATE) this.addWork(work);
  }

  addState(count = 1): void {
    if ((this.states += count) <= this.limit) return;
    throw new OverBudget(
      said`The exact odds need more than ${this.limit} states, and most of them arise here.`,
      this.busiest(),
    );
  }

  /** Each way that a ruling goes has the whole limit on steps, and what it used comes out of the budget. */
  addStepsTaken(): void {
    this.addWork(takeCount() / STEPS_IN_WORK);
  }

  /** Odds that an example asks for count toward its own steps. */
  chargeCaller(): void {
    restartCount();
    spend(this.stepsBefore + Math.round((this.work * STEPS_IN_WORK) / 30));
  }

  /** Call before the work is done, so that a vast piece of it is refused at once. */
  addWork(amount: number): void {
    if ((this.work += amount) <= this.nextReport) return;
    if (this.work > this.limit * WORK_PER_STATE) this.refuse();
    this.report();
    this.scheduleReport();
  }

  /** Call in the course of long work that was added beforehand, so that it can be followed and stopped. */
  report(): void {
    this.onProgress?.(Math.max(this.work / WORK_PER_STATE, this.states) / this.limit);
  }

  refuse(): never {
    throw new OverBudget(
      said`The exact odds take more work here than a budget of ${this.limit} states allows.`,
      this.busiest(),
    );
  }

  private scheduleReport(): void {
    this.nextReport = Math.min(this.work + WORK_BETWEEN_REPORTS, this.limit * WORK_PER_STATE);
  }

  private settleShare(): Map<Site, number> {
    const shares = (this.sharesBySite ??= new Map<Site, number>());
    const used = this.work + this.states * WORK_PER_STATE;
    shares.set(this.site, (shares.get(this.site) ?? 0) + used - this.shareGiven);
    this.shareGiven = used;
    return shares;
  }

  private busiest(): Site {
    return [...this.settleShare()].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
  }
}
