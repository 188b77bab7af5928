// The starter ruleset: a volley is a die for each of 6 figures, and regulars hit on 4+ at up to 4".
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { grognard } from "../support/cli.js";
import { launch, PHONE, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const rows = (page) =>
  page
    .locator(".outcome tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).filter(Boolean)));

test("editing a table changes the odds, fails an example, and survives a reload", async () => {
  const { page, retype, text, pick, faults } = await visit(browser, `${server.address}#odds`);
  await page.getByLabel("Rules beside").check();
  await expect.poll(async () => (await rows(page)).at(-1)).toEqual(["6", "1.6%", "1.6%", "1/64"]);
  await retype("regular | 4+", "regular | 5+");
  await expect.poll(async () => (await rows(page)).at(-1)).toEqual(["6", "0.1%", "0.1%", "1/729"]);
  await page.getByLabel("figures").first().selectOption({ label: "2" });
  await expect.poll(async () => (await rows(page)).map((row) => row.at(-1))).toEqual(["4/9", "4/9", "1/9"]);
  await pick("Compare with", "the rules before my edits");
  await expect.poll(async () => (await rows(page))[0]).toEqual(["0", "25.0%", "44.4%", "+19.4"]);

  expect(await text(".edit footer")).toContain("1 of 1 examples pass");
  await retype("veteran | 3+", "veteran | 2+");
  await expect.poll(() => text(".edit footer")).toContain("0 of 1 examples pass");
  await page.reload();
  await expect.poll(() => text(".edit footer")).toContain("0 of 1 examples pass");
  expect(faults).toEqual([]);
});

test("a heat map varies two values", async () => {
  const { page, pick } = await visit(browser, `${server.address}#odds`);
  await pick("Vary down", "firer · quality");
  await pick("Vary across", "distance");
  await page.getByLabel("Values").fill("4..12in:4");
  // Six dice, so the mean is the number of faces that hit.
  await expect
    .poll(() => rows(page))
    .toEqual([
      ["militia", "2.00", "1.00", "1.00"],
      ["regular", "3.00", "2.00", "1.00"],
      ["veteran", "4.00", "3.00", "2.00"],
    ]);
});

test("a new house rule is charted before and after", async () => {
  const { page, menu, go } = await visit(browser, server.address);
  page.on("dialog", (dialog) => dialog.accept("Steady aim"));
  await menu("New house rule");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('amend table to_hit {\n | | up to 4" |\n | regular | 1 |\n}\n');
  await go("Odds");
  await expect.poll(async () => (await rows(page)).at(-1)).toEqual(["6", "1.6%", "100%", "+98.4"]);
});

test("on a phone and in French, a ruling takes typed dice and links to its rule", async () => {
  const { page, pick, button, text } = await visit(browser, `${server.address}#resolve`, {
    ...PHONE,
    locale: "fr-FR",
  });
  await pick("Jeu", "Across a Deadly Field");
  await page.locator(".picker select").selectOption("morale_check");
  await page.locator(".record select").filter({ hasText: "élite" }).selectOption({ index: 0 });
  await button("Saisir mes dés").click();
  await page.getByLabel("Résultats").fill("7 1");
  await button("OK").click();
  await expect.poll(() => text(".outcome")).toContain("Un d6 va de 1 à 6");
  await page.getByLabel("Résultats").fill("23");
  await button("OK").click();
  await expect.poll(() => text(".lines")).toContain("2d6 (2, 3) = 5");
  const ruling = grognard([
    "run",
    "across-a-deadly-field",
    "morale_check",
    "unit.quality=green",
    "--dice",
    "2,3",
    "--lang",
    "fr",
    "--detail",
    "full",
  ]);
  const [seating, ...lines] = ruling.stdout.trim().split(/\n */);
  expect(await page.locator(".outcome .hint").allTextContents()).toContain(seating);
  await page.locator(".lines summary").last().click();
  await expect.poll(() => page.locator(".opens li").allTextContents()).toEqual(lines);
  expect(await page.locator(".opens li:not(:has(a))").count()).toBe(0);
  expect(await page.evaluate(() => document.querySelector(".panel").scrollWidth)).toBe(PHONE.viewport.width);
  await page
    .locator(".opens a")
    .filter({ hasText: /, \S+ 3\) → 6$/ })
    .click();
  await expect.poll(() => text(".cm-activeLine")).toMatch(/^ +\| green +\| 6 /);
});

test("the editor marks a slip, mends it, completes and formats", async () => {
  const { page, retype, text, button } = await visit(browser, server.address);
  const line = () => text(".cm-activeLine");
  await expect.poll(() => text(".as-keyword")).toBe("ruleset");
  await retype("Quality = regular", "Quality   =   regulr");
  await expect.poll(() => text(".edit footer")).toContain("Did you mean regular?");
  await page.locator(".cm-lintRange-error").hover();
  await page.getByRole("button", { name: "Change to regular" }).click();
  await expect.poll(() => text(".edit footer")).toContain("No problems");
  await button("Format").click();
  await expect.poll(line).toBe("  quality: Quality = regular");
  await retype("firer.morale is", "firer.");
  await page.keyboard.type("mor");
  await expect.poll(() => page.locator(".cm-completionLabel").allTextContents()).toEqual(["morale"]);
});

test("edits are downloaded, and a link opens them for someone else", async () => {
  const { page, retype, menu } = await visit(browser, server.address);
  await retype('musket_range = 12"', 'musket_range = 18" # é');
  const [download] = await Promise.all([page.waitForEvent("download"), menu("Download")]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files).sort()).toEqual(["main.grog", "scenarios/ford.yaml"]);
  expect(strFromU8(files["main.grog"])).toBe(
    readFileSync("starter/main.grog", "utf8").replace('range = 12"', 'range = 18" # é'),
  );
  await menu("Share a link");
  const link = await page.getByLabel("Link to these rules").inputValue();

  const friend = await visit(browser, link);
  await expect.poll(() => friend.text(".cm-content")).toContain('18" # é');
  await friend.pick("Ruleset", "Powder and Shot");
  await expect.poll(() => friend.text(".cm-content")).toContain('musket_range = 12"');
  await friend.page.locator("input[type=file]").setInputFiles({
    name: "rules.zip",
    mimeType: "application/zip",
    buffer: readFileSync(await download.path()),
  });
  await expect.poll(() => friend.text(".cm-content")).toContain('18" # é');
  const unlucky = await visit(browser, link.slice(0, -40));
  await expect.poll(() => unlucky.text(".notices")).toContain("cut short or damaged");
});

test("vast odds name their line, can be estimated and stopped, and leave the page free", async () => {
  const { page, retype, button, text } = await visit(browser, `${server.address}#odds`);
  await page.getByLabel("Rules beside").check();
  await retype("  return hits", "  while roll d6 > 3 {\n hits += roll 9d100\n }\n return min(hits, 6)");
  await button("Estimate instead").waitFor();
  expect(await text(".too-large code")).toBe("hits += roll 9d100");
  expect(await text(".outcome .reports a")).toMatch(/^main\.grog:\d+$/);
  await button("Estimate instead").click();
  await expect.poll(() => text(".outcome")).toContain("trials with seed 1");
  // Half go on to a sure 6, and 1 in 64 of the others have it already.
  const [, share, margin] = /^≈(.*)% ±(.*)$/.exec((await rows(page)).at(-1)[1]).map(Number);
  expect(Math.abs(share - 100 * (1 / 2 + 1 / 128))).toBeLessThan(2 * margin);
  await retype("while roll d6 > 3", "while yes");
  await page.locator(".outcome progress[value]").waitFor();
  await button("Stop").click();
  await expect.poll(() => text(".outcome")).toContain("Stopped.");
  await button("Try again").click();
  await retype("while yes", "while no");
  await expect
    .poll(async () => (await page.locator(".stale").count()) === 0 && (await rows(page)).at(-1))
    .toEqual(["6", "1.6%", "1.6%", "1/64"]);
});

test("the static site works from a file, asks for nothing, and shows an author's markup as text", async () => {
  const folder = mkdtempSync(join(tmpdir(), "site é "));
  const markup = "</script><img src=x onerror=alert(1)>$&";
  const rules = readFileSync("starter/main.grog", "utf8")
    .replace("Powder and Shot", () => markup)
    .replace("A regiment stands", () => markup);
  writeFileSync(join(folder, "main.grog"), rules);
  writeFileSync(
    join(folder, "a.yaml"),
    `ruleset: main.grog\nsides: [{ name: "${markup}", regiments: [{}] }, { name: B, regiments: [{}] }]`,
  );
  expect(grognard(["workbench", folder, "--out", join(folder, "site")]).status).toBe(0);
  const address = pathToFileURL(join(folder, "site/index.html")).href;
  const { page, go, pick, button, text, requests, faults } = await visit(browser, address);
  await go("Resolve");
  await pick("Rule", "morale check");
  await button("Roll").click();
  await page.locator(".lines summary").last().click();
  await expect.poll(() => text(".lines")).toContain(markup);
  await go("Play");
  await button("Start").click();
  await expect.poll(() => text(".roster")).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
  await go("Sheet");
  const sheet = page.frameLocator("iframe");
  expect(await sheet.locator("h1").textContent()).toBe(markup);
  await sheet.locator("sup a").first().click();
  expect(await sheet.locator("h1").textContent()).toBe(markup);
  expect(requests.filter((each) => !each.startsWith(address) && !each.startsWith("blob:"))).toEqual([]);
  expect(faults).toEqual([]);
});
