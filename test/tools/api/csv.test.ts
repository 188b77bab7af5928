import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { csvText } from "../../../tools/api/input/csv.js";
import { csvFileText } from "../../../tools/api/text.js";

const readBack = (cell: Parameters<typeof csvText>[0][number][number]): string | undefined =>
  parse(csvText([[cell, "end"]]))[0]?.[0];

test.each([
  "=1+1",
  "+A1",
  "-A1",
  "@SUM(A1)",
  " =1",
  "＝1",
  "1/2",
  "-1/2",
  "1 1/2",
  "3-4",
  "2:1",
  "007",
  "1e3",
])("%j is marked as text", (text) => expect(readBack(text)).toBe(`'${text}`));

test("so is text that starts with a tab or a carriage return", () => {
  expect(["\tA", "\rA"].map(readBack)).toEqual(["'\tA", "'\ufffdA"]);
});

test.each(["Light infantry", '12"', "2d6+1", "10 cm", "a, b", "a; b", "one\ntwo", "Éclaireurs"])(
  "%j is left as it is",
  (text) => expect(readBack(text)).toBe(text),
);

test("numbers stay numbers, whatever their sign or length", () => {
  expect(csvText([[-3, 0.25, 1e-9, "-3", "-1.5", "1".repeat(30), true, null]])).toBe(
    `-3,0.25,1e-9,-3,-1.5,${"1".repeat(30)},true,\n`,
  );
});

test("no formula appears where cells are split at semicolons", () => {
  const cells = csvText([[1, "a;=1+1", "b\n@c", ["d;-e"]]]).split(/[;\n]/);
  expect(cells).toHaveLength(5);
  expect(cells.filter((cell) => /^"*[=+\-@]/.test(cell))).toEqual([]);
});

test("a file has a BOM only if it needs one", () => {
  expect(["routed\n", "déroute\n"].map(csvFileText)).toEqual(["routed\n", "\ufeffdéroute\n"]);
});
