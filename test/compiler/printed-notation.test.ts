import { expect, test } from "vitest";
import { projectOf } from "../support/armies.js";

function fromCsv(csv) {
  const rules = `ruleset "R"\nrecord Regiment {\n name: text\n motto: text = "?"\n}\ncatalogue regiments of Regiment from "./r.csv"`;
  const { program, diagnostics } = projectOf({ "main.grog": rules, "r.csv": `Name,Motto\n${csv}\n` }).check(
    "main.grog",
  );
  return {
    codes: diagnostics.map(({ code }) => code),
    entries: program.schema.catalogues[0].entries.map(({ value }) => [value.name, value.motto]),
  };
}

test.each([
  ["Kings Own Foot Regt.,", ["doubtful-row"], 1],
  ["* All of them are foot.,", [], 1],
  ["Kings Own Foot Regt.,Onward", [], 2],
  ["#1 Platoon,", [], 2],
])("the row %s is never lost in silence", (row, codes, count) => {
  const read = fromCsv(`Guards,First\n${row}`);
  expect([read.codes, read.entries.length]).toEqual([codes, count]);
});
