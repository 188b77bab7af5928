import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ARMY, csvWith, rulesFrom, SCENARIO, workbookWith } from "../support/spreadsheet-game.js";
import { launch, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));

async function downloaded({ page }, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFileSync(await download.path());
}

test("a CSV file is added, mended at its cell and kept, and odds go out as one", async () => {
  const visitor = await visit(browser, server.address);
  const { page, open, shows, pick, append, retype, go, button, faults } = visitor;
  await open({ "troops.csv": Buffer.from(csvWith("many"), "latin1") });
  await shows(".edit footer", "No catalogue is read from this file");
  await pick("File", "main.grog");
  await append('catalogue regiments of Regiment from "./troops.csv"\n');
  await page.getByRole("link", { name: "troops.csv, cell C4" }).click();
  await shows(".cm-activeLine", "Gardes à pied;Veteran;many");
  await retype("many", "9");
  await page.reload();
  await shows(".cm-content", "Gardes à pied;Veteran;9");
  await go("Odds");
  const csv = await downloaded(visitor, () => button("Download as CSV").click());
  expect(String(csv).split("\n")[0]).toBe("result,probability,at_least,numerator,denominator");
  expect(faults).toEqual([]);
});

test("a workbook is shown and replaced, and goes with its army in a zip and a link", async () => {
  const author = await visit(browser, server.address);
  const { page, open, shows, menu } = author;
  await open({
    "main.grog": rulesFrom("troops.xlsx"),
    "troops.xlsx": workbookWith("many"),
    "household.yaml": ARMY,
    "review.yaml": SCENARIO,
  });
  await page.getByRole("link", { name: "data/troops.xlsx, cell Foot!C4" }).click();
  await shows(".workbook td.error", "many");
  const mended = workbookWith(9);
  page.once("dialog", (dialog) => dialog.accept());
  await open({ "troops.xlsx": mended });
  await shows(".workbook tbody tr:nth-child(4)", "9");
  const zip = unzipSync(await downloaded(author, () => menu("Download")));
  expect(zip["data/troops.xlsx"]).toEqual(mended);

  await menu("Share a link");
  const friend = await visit(browser, await page.getByLabel("Link to these rules").inputValue());
  await friend.go("Play");
  await friend.button("Start").click();
  await friend.shows("main", "Gardes à pied");
  expect([...author.faults, ...friend.faults]).toEqual([]);
});
