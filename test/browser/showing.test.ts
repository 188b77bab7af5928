// What has to be seen whole: on paper, in a wide chart, and in French.
import { inflateSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

async function pagesOf(page) {
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  // Firefox packs its list of pages.
  const packed = [...pdf.matchAll(/\/ObjStm[^]*?stream\r?\n([^]*?)endstream/g)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"),
  );
  return [pdf, ...packed].join().match(/\/Type ?\/Page\b/g).length;
}

test("Enter ends a line while names are offered, and Tab takes one", async () => {
  const { page, append, text, shows } = await visit(browser, server.address);
  await append("define reach() -> length = ");
  await page.keyboard.type("musk");
  await shows(".cm-tooltip-autocomplete", "musket_range");
  // CodeMirror takes no key for a list that has only just opened.
  await page.waitForTimeout(200);
  await page.keyboard.press("Tab");
  expect(await text(".cm-activeLine")).toBe("define reach() -> length = musket_range");
  await page.keyboard.type(" + musk");
  await shows(".cm-tooltip-autocomplete", "musket_range");
  await page.waitForTimeout(200);
  await page.keyboard.press("Enter");
  expect((await page.locator(".cm-line").allTextContents()).slice(-2)).toEqual([
    "define reach() -> length = musket_range + musk",
    "",
  ]);
});

test("the browser's own Print gives the whole sheet", async () => {
  // Firefox will not close a context that has printed, so this has a browser of its own.
  const printer = await launch();
  onTestFinished(() => printer.close());
  const { page, pick, go, text } = await visit(printer, `${server.address}#sheet`);
  await pick("Ruleset", "Across a Deadly Field");
  await expect.poll(() => page.locator("iframe").getAttribute("srcdoc")).toContain("Across a Deadly Field");
  const alone = await page.context().newPage();
  await alone.setContent(await page.locator("iframe").getAttribute("srcdoc"));
  const whole = await pagesOf(alone);
  expect(whole).toBeGreaterThan(1);
  await page.bringToFront();
  expect(await pagesOf(page)).toBe(whole);
  await go("Edit");
  await expect.poll(() => text("body")).toContain("main.grog");
  expect(await page.locator("article").count()).toBe(0);
});

test("a heat map has all its columns", async () => {
  const { page, pick } = await visit(browser, `${server.address}#odds`);
  await pick("Vary down", "firer · quality");
  await pick("Vary across", "distance");
  await page.getByLabel("Values").fill("0.125..12in:0.125");
  await expect.poll(() => page.locator(".outcome thead th").count()).toBe(96);
  expect(await page.locator(".heat").count()).toBe(3 * 96);
});

test("the editor's own words follow the language", async () => {
  const { page, pick, shows } = await visit(browser, server.address);
  await pick("Language", "Français");
  await page.getByLabel("Texte des règles").focus();
  await page.keyboard.press("Control+f");
  await shows(".cm-search", "tout remplacer");
});
