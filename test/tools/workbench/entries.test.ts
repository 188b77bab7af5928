// A rifle has 2 shots and a machine gun 3, which wound infantry on 4+.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linkDefaults } from "../../../tools/api/values.js";
import { formFor, givenBy, LIKE } from "../../../tools/workbench/engine/form.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";

const files = Object.fromEntries(
  ["special-rules.grog", "partisans.grog"].map((name) => [
    name,
    readFileSync(`test/fixtures/${name}`, "utf8"),
  ]),
);
const [rules, house] = Object.keys(files).map((entry) => ({ entry, files }));
// The page has a copy, as from a worker.
const contents = structuredClone(REQUESTS.contents(house));
linkDefaults(contents.defaults);
const like = (name, changes = {}) => ({ [LIKE]: `squads: ${name}`, ...changes });

function fill(rule, entered, axes = []) {
  const { fields } = contents.rules.find(({ name }) => name === rule);
  const form = formFor(fields, entered, { ...contents, varied: axes.map(({ path }) => path) });
  return { form, filled: { rule, entered, given: givenBy(form, contents.schema) } };
}

const odds = (entered, { axes = [], before = undefined } = {}) =>
  REQUESTS.charts(
    house,
    { ...fill("volley", entered, axes).filled, watch: "", axes, answers: {}, before },
    "en",
  );

const resolve = (rule, entered) =>
  REQUESTS.resolve(house, { ...fill(rule, entered).filled, seed: 1, answers: [] }, "en");

test("an entry fills a form, and a derived default follows what is changed", () => {
  const shown = (squad) =>
    Object.fromEntries(
      fill("take_losses", { squad }).form.parts[0].slot.parts.map(({ field, slot }) => [
        field.name,
        slot.value,
      ]),
    );
  expect(shown(like("Riflemen"))).toMatchObject({ figures: 10, skill: 3 });
  expect(shown(like("Riflemen", { full_strength: 8 }))).toMatchObject({ figures: 8 });
});

test("special rules come with an entry, and can be given values as people type them", () => {
  expect(resolve("move_allowance", { squad: like("Scouts") }).result).toBe('8"');
  const specials = [
    { rule: "fast", values: ["1,5"] },
    { rule: "gone", values: [] },
  ];
  expect(resolve("move_allowance", { squad: like("Scouts", { specials }) }).result).toMatch(/^7(\.5|½)"$/);
  const { warnings } = resolve("move_allowance", { squad: like("Partisans") });
  expect(warnings.map(({ message }) => message).join()).toContain("(Partisans) is not enforced");
});

test("a comparison takes an entry as each ruleset has it", () => {
  const { charts } = odds({ firer: like("Riflemen") }, { before: rules });
  // Each shot misses three times in four, and with the house rule's skill two in three.
  expect(charts[0].bars[0].before).toBeCloseTo(9 / 16);
  expect(charts[0].bars[0].share).toBeCloseTo(4 / 9);
});

test("a record that is varied keeps what was entered for it, and nothing of the entry that it started from", () => {
  const axes = [{ path: "firer", range: "Partisans, Gunners" }];
  const { charts, applied } = odds({ firer: like("Tank hunters", { skill: 2 }) }, { axes });
  // 2 × 5/6 × 1/2, and 3 × (5/6 + 1/6) × 1/2
  expect(charts[0].rows.map(({ cells }) => cells[0].text)).toEqual(["0.83", "1.50"]);
  expect(applied).toBe("Special rules that apply: Sustained 1.");
});
