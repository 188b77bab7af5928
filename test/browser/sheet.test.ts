import { afterAll, expect, test } from "vitest";
import { sheetOf } from "../../compiler/wording/sheet.js";
import { asHtml } from "../../tools/api/sheet/html.js";
import { analysedForSheet } from "../../tools/api/sheet/load.js";
import { bundledRulesets, locateRules, readRules } from "../../tools/files/bundled.js";
import { launch } from "./browser.js";

/** A4, less its margins, in CSS pixels. A browser shrinks a page that is wider. */
const PAPER = { width: 718, height: 1047 };

const browser = await launch();
afterAll(() => browser.close());

test.each(bundledRulesets())("%s prints at 9 points, with every table inside its column", async (name) => {
  const checked = analysedForSheet(locateRules(name), readRules);
  const page = await browser.newPage({ viewport: PAPER });
  for (const language of ["en", "fr"]) {
    // Firefox cannot be told to lay a page out as for print.
    await page.setContent(asHtml(sheetOf(checked, language).sheet).replace("@media print", "@media all"));
    const found = await page.evaluate(() => ({
      points: Math.min(
        ...[...document.querySelectorAll("body *")].map(
          (each) => parseFloat(getComputedStyle(each).fontSize) * 0.75,
        ),
      ),
      tooWide: [...document.querySelectorAll("table")]
        .filter(
          (table) => table.getClientRects()[0].width > table.parentElement.getClientRects()[0].width + 1,
        )
        .map((table) => table.parentElement.querySelector("h3").textContent),
    }));
    expect(found).toEqual({ points: 9, tooWide: [] });
  }
});
