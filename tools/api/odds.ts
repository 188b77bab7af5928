// Exact odds, under one ruleset or two, as charts and as data.
export type { Odds, PolicyOptions } from "../../runtime/odds/index.js";
export { appliedNote } from "./studies/applied.js";
export { soleOdds, sweepOf, unusedAnswers, type Sweep } from "./studies/cases.js";
export { comparisonAsJson, comparisonCharts, type Both } from "./studies/comparison.js";
export { gridsAsCsv, sweepAsCsv, sweepAsJson } from "./studies/data-files.js";
export { heatColours } from "./studies/heat.js";
export { chartsAsSvg } from "./studies/svg.js";
export { sweptValues, type Axis } from "./studies/sweeps.js";
export { chartsOf, meanText, percentOf, type Cell, type Chart } from "./studies/tabulate.js";
