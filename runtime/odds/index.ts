export { OverBudget } from "./graph/budget.js";
export { OddsEngine, type Odds } from "./odds.js";
export { outcomeOrder } from "./outcomes.js";
export { Policy, type PolicyOptions } from "./policy.js";
export { toNumber } from "./graph/weights.js";

export { runExamples, type ExampleResult } from "./examples.js";
