// A rifle has 2 shots, which wound infantry on 4+.
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, PHONE, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serve("test/fixtures/partisans.grog")]);
});
afterAll(async () => (server.stop(), await browser.close()));

test("on a phone, entries fill a form, take special rules, and are charted against each other", async () => {
  const { page, faults, pick, button, shows } = await visit(browser, `${server.address}#odds`, PHONE);
  const [firer, target] = [0, 1].map((at) => page.locator(".values > .fields > .record").nth(at));
  await pick("Compare with", "nothing");
  await page.getByLabel("range", { exact: true }).fill("12");
  await firer.getByLabel("Start from").first().selectOption({ label: "Partisans" });
  // They hit on 5+, and a stealthy target on 6.
  await shows(".outcome", "Mean 0.33");
  await shows(".outcome", 'Infiltrators 9" (Partisans) is not enforced');
  await target.getByLabel("Add a special rule").last().selectOption({ label: "Stealthy" });
  await shows(".outcome", "Mean 0.17");
  await shows(".outcome", "Special rules that apply: Stealthy.");
  await button("Remove Stealthy").click();
  await page.getByLabel("range", { exact: true }).fill("12");
  await button("Every firer against every target").click();
  // The half-track is in its own smoke, and is wounded on 6.
  await expect
    .poll(() => page.locator(".outcome tbody tr", { hasText: "Partisans" }).locator("td").allTextContents())
    .toEqual(["0.33", "0.17", "0.33", "0.33", "0.06", "0.33"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(faults).toEqual([]);
});
