import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, serve, visit } from "./browser.js";
import { startGame } from "./player.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));

test("an entry of the log opens to its ruling, and that to its working", async () => {
  const visitor = await visit(browser, server.address);
  const { page, pick, settle, faults } = visitor;
  await visitor.go("Play");
  await pick("Ruleset", "Battlefield Evolution");
  await settle();
  await page.locator(".setup .fields select").first().selectOption({ index: 1 });
  await startGame(visitor, { bot: "The random bot" });
  const entry = page.locator(".story > li", { hasText: "is out of action" }).first();
  await entry.waitFor();
  expect(await entry.innerText()).not.toMatch(/Damage dice: |source:/);
  await entry.locator("summary").click();
  await expect.poll(() => entry.locator(".ruling").innerText()).toMatch(/Damage dice: \d*d\d+/);
  expect(await entry.innerText()).not.toContain("source:");
  await entry.getByText("All the working").click();
  await expect.poll(() => entry.locator(".ruling").innerText()).toContain("source: ");
  expect(faults).toEqual([]);
});
