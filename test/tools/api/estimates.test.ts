import { describe, expect, test } from "vitest";
import {
  chartsAsSvg,
  chartsOf,
  comparisonAsJson,
  comparisonCharts,
  estimateNote,
  estimator,
  gridsAsCsv,
  sweepAsCsv,
  sweepAsJson,
  sweepOf,
} from "../../../tools/api/odds.js";
import { inReadersLanguage } from "../../../tools/api/reader.js";
import { prepareStudy } from "../../../tools/api/rule.js";
import { project } from "../../../tools/cli/input/project.js";
import { thrownBy } from "../../support/rules.js";

const rules = project.load("test/fixtures/sixes.grog");
const TRIALS = 4_000;

function sweep(values, options = {}, wanted = {}) {
  const axes = values.length > 1 ? [{ name: "needed", values }] : [];
  return sweepOf(prepareStudy(rules, "streak", wanted), axes, ([needed = values[0]]) => ({ needed }), {
    budget: 200,
    estimator: estimator({ trials: TRIALS, seed: 1 }),
    onVetted: () => {},
    ...options,
  });
}

const holds = ([low, high], value) => low <= value && value <= high;

test("with no estimator, the case that is over the budget is named, in either language", () => {
  const refusal = (language) =>
    inReadersLanguage(
      thrownBy(() => sweep(["7", "5"], { estimator: undefined, ruleset: "house.grog" }, { language }))
        .reports[0],
      language,
    );
  expect(refusal("en")).toMatchObject({
    code: "over-budget",
    line: 6,
    message: expect.stringMatching(/^With house.grog, needed=5: The exact odds/),
  });
  expect(refusal("fr")).toMatchObject({
    message: expect.stringMatching(/^Avec house.grog, needed=5 : Les chances/),
    plain: refusal("en").message,
  });
});

test("about 95 in 100 intervals hold the true figure", () => {
  const runs = Array.from({ length: 200 }, (_, seed) =>
    sweepAsJson(sweep(["4"], { budget: 5, estimator: estimator({ trials: 200, seed }) })),
  );
  for (const isRight of [
    ({ outcomes }) => holds(outcomes[1].interval, 1 / 4),
    ({ outcomes }) => holds(outcomes[2].atLeastInterval, 1 / 4),
    ({ meanInterval }) => holds(meanInterval, 1),
  ]) {
    // The count is binomial, with a mean of 190 and a deviation of 3.
    expect(runs.filter(isRight).length).toBeGreaterThan(178);
    expect(runs.filter(isRight).length).toBeLessThan(200);
  }
});

test("what is within the budget is just as it is with no estimator", () => {
  expect(sweepAsJson(sweep(["7"]))).toEqual(sweepAsJson(sweep(["7"], { estimator: undefined })));
  expect(estimateNote(sweep(["7"]))).toBeUndefined();
});

describe("a sweep with one exact case and one estimate", () => {
  const mixed = sweep(["7", "4"]);

  test("marks each in JSON, where an estimate is no fraction", () => {
    expect(sweepAsJson(mixed)).toMatchObject({
      exact: false,
      cases: [
        { exact: true, mean: "0", outcomes: [{ value: 0, probability: "1" }] },
        { exact: false, trials: TRIALS, seed: 1, mean: expect.closeTo(1, 1), neverEnds: undefined },
      ],
    });
  });

  test("marks each in the charts", () => {
    const [{ title, rows }] = chartsOf(mixed);
    expect(title).toBe("streak (estimate)");
    expect(rows[0].cells.slice(0, 2).map(({ text }) => text)).toEqual(["0.00", "100%"]);
    // 1.96 * sqrt(2 / 4000) is 0.044, and 1.96 * sqrt(1/4 / 4000) is 1.55%.
    expect(rows[1].cells[0].text).toMatch(/^≈[01]\.\d\d ±0\.05$/);
    expect(rows[1].cells[1].text).toMatch(/^≈[45]\d\.\d% ±1\.6$/);
    expect(chartsAsSvg(chartsOf(mixed), [estimateNote(mixed)])).toMatch(/±1\.6[^]*4,000 trials with seed 1/);
  });

  test("gives the ends of each interval in CSV", () => {
    const [header, exact, estimated] = sweepAsCsv(mixed).split("\n");
    expect(header).toMatch(/denominator,exact,low,high,at_least_low,at_least_high,trials,seed$/);
    expect(exact).toBe("7,0,1,1,1,1,true,,,,,,");
    expect(estimated).toMatch(/^4,0,0\.\d+,1,,,false,0\.\d+,0\.\d+,0\.99\d+,1,4000,1$/);
    const [mean, low, high] = gridsAsCsv(mixed)
      .match(/(?<=^4,)[\d.]+/gm)
      .map(Number);
    expect([mean - low, high - mean]).toEqual([expect.closeTo(0.044, 2), expect.closeTo(0.044, 2)]);
  });
});

test("a comparison gives the change an interval, and never calls estimates the same", () => {
  const { exact, outcomes } = comparisonAsJson([sweep(["7"]), sweep(["5"])]);
  expect({ exact, ...outcomes[0] }).toMatchObject({ exact: false, before: "1", beforeInterval: undefined });
  expect(holds(outcomes[0].changeInterval, -1 / 3)).toBe(true);
  const [{ footer, bars }] = comparisonCharts([sweep(["5"]), sweep(["5"])]);
  expect(footer).toBe("");
  expect(bars[0].notes[2]).toMatch(/^≈0 ±2\.\d$/);
});

test("best play is not estimated", () => {
  const study = prepareStudy(rules, "wager", { score: "result" });
  const options = { budget: 200, estimator: estimator({}), onVetted: () => {} };
  expect(thrownBy(() => sweepOf(study, [], () => ({}), options)).reports[0].code).toBe("over-budget");
});

test("progress goes through the cases, and through the trials", () => {
  const told = [];
  sweep(["7", "4"], { onProgress: (progress) => told.push(progress) });
  expect(told[0]).toEqual({ done: 0, total: 2, share: 0, isEstimating: false });
  expect(told.at(-1)).toEqual({ done: 1, total: 2, share: expect.closeTo(1), isEstimating: true });
});
