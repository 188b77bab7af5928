import { expect, test } from "vitest";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { formatRules } from "../../../tools/api/format/format.js";
import { withEdits } from "../../../tools/api/language/analysis.js";
import { LanguageService } from "../../../tools/api/language/service.js";
import { analysedForSheet } from "../../../tools/api/sheet/load.js";
import { asMarkdown } from "../../../tools/api/sheet/markdown.js";

const RULES = `record Band {
  men: integer = 5
}

table combat(face: 1..2, ratio: fraction) -> integer {
  |   | under 1-1 | 1-1 | 1.5:1 | 2 to 1+ |
  | 1 | 0         | 1   | 2     | 3       |
  | 2 | 1         | 2   | 3     | 4       |
}

modifiers might(band: Band, wet: boolean) starting at band.men rounded up {
  tired: -1
  mud:   halved if wet
  rout:  x1/3   if band.men < 2
  rage:  ×1.5   if band.men > 8
}

special lance for Band {
  as band in might before mud: doubled
}

procedure fight(band: Band) -> integer = combat(roll d2, might(band, no) / 3 shifted by 1)
`;

const sheet = (language) =>
  asMarkdown(
    sheetOf(
      analysedForSheet("a.grog", () => RULES),
      language,
    ).sheet,
  ).replaceAll("\\", "");
const serviceOver = (text) => new LanguageService({ read: () => text, around: () => ["a.grog"] });

test("the sheet prints odds as they are written, and a list in its order", () => {
  const [english, french] = [sheet("en"), sheet("fr")];
  expect(english).toContain("| under 1-1 | 1-1 | 1.5:1 | 2 to 1+ |");
  expect(english).toContain("A shift of +1 is one column to the right");
  expect(english).toContain(
    "Start with band's men, and apply the lines from the top down. Round up once, at the end.",
  );
  expect(english).toMatch(
    /Tired \| −1 \|\n\| Lance.* \| doubled \|\n\| Mud.* \| halved \|\n\| Rout.* \| ×1\/3 \|/,
  );
  expect(french).toContain("| moins de 1-1 | 1-1 |");
  expect(french).toContain("| moitié |");
});

test("the formatter keeps odds and multipliers whole, and takes odds pasted from a spreadsheet", () => {
  const pasted = RULES.replace(/^ {2}\| (.*) \|$/gm, (_, cells) =>
    cells
      .split("|")
      .map((cell) => cell.trim())
      .join("\t"),
  );
  for (const text of [RULES.replace(/ +(?=if|shifted|starting|rounded|before)/g, "    "), pasted])
    expect(formatRules(text)).toEqual({ text: RULES, problems: [] });
});

test.each([
  ["wet: boolean) ", "starting at"],
  ["at band.men ", "rounded up"],
  ["mud:   ", "halved"],
  ["might before ", "mud"],
  ["might(band, no) ", "shifted by"],
])("after %j, the editor offers %j", (lead, label) => {
  const at = RULES.indexOf(lead) + lead.length;
  const rest = RULES.slice(at).replace(/^[^\n{:]*/, "");
  const { items } = serviceOver(RULES.slice(0, at) + rest).completions("a.grog", at);
  expect(items.map((item) => item.label)).toContain(label);
});

test("the editor shows where a list starts, and follows a line's name to what is placed by it", () => {
  const service = serviceOver(RULES);
  expect(service.hover("a.grog", RULES.indexOf("might(band, no")).heading).toContain(
    "starting at band.men rounded up",
  );
  const edits = service.rename("a.grog", RULES.indexOf("mud:"), "bog");
  expect(withEdits(RULES, edits)).toBe(RULES.replaceAll("mud", "bog"));
});
