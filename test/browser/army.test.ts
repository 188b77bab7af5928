import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { launch, PHONE, serve, visit } from "./browser.js";

const [browser, server] = await Promise.all([launch(), serve("test/fixtures/patrol/main.grog")]);
afterAll(() => (server.stop(), browser.close()));

test("an army is built by keyboard, kept, printed and fielded", async () => {
  const { page, button, go, shows, settle, picked, pick, faults } = await visit(browser, server.address);
  const press = async (control, key = "Enter") => (await settle(), control.press(key));
  const name = "<i>Ours</i>";
  await go("Army");
  await page.getByLabel("Name of the army").fill(name);
  await page.keyboard.press("Enter");
  await page.getByLabel("Points limit").pressSequentially("250");
  await press(button("Add to Squads"));
  await page.getByRole("searchbox").pressSequentially("rifle");
  await press(button("Add Riflemen"));
  await press(button("Riflemen"));
  await press(page.getByLabel("Machine gun"), "Space");
  await shows(".total", "115 of 250 points");
  await press(page.getByLabel("Rocket tube"), "Space");
  await shows(".total", "120 of 250 points");
  // The second press does not wait for the first one's answer.
  await press(button("One more: Riflemen"));
  await page.keyboard.press("Enter");
  await shows(".total", "The army costs 360 points, which is 110 over its limit of 250.");
  await page.keyboard.press("Control+z");
  await shows(".total", "240 of 250 points");
  await press(button("Remove Riflemen"));
  await shows(".units", "None yet.");
  await page.keyboard.press("Control+z");
  await shows(".total", "240 of 250 points");

  await page.reload();
  await shows(".total", "240 of 250 points");
  await page.locator(".menu summary").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
  expect(parse(readFileSync(await file.path(), "utf8"))).toEqual({
    version: 1,
    ruleset: "../main.grog",
    army: name,
    limit: 250,
    squads: [{ is: "Riflemen", upgrades: ["Rocket tube"], copies: 2 }],
  });

  await button("Roster and cards").click();
  await expect.poll(() => page.locator("body > h1").textContent()).toBe(name);
  await button("Back to the army").click();
  await button("Play with it").click();
  await pick("In place of", "Blue");
  await button("Set up the game").click();
  await button("Start").waitFor();
  expect(await picked("Scenario")).toBe(`First contact, with ${name}`);
  await button("Start").click();
  await shows(".board", "Riflemen 2");
  expect(faults).toEqual([]);
});

test("on a phone, a file that was written by hand is changed in French and keeps its comments", async () => {
  const { page, button, go, open, pick, shows, faults } = await visit(browser, server.address, PHONE);
  await go("Army");
  await button("Open an army file").waitFor();
  await open({
    "club.yaml": "ruleset: ./main.grog\narmy: Club\nlimit: 100 # agreed\nsquads:\n  - Gunners\n",
  });
  await shows(".total", "60 of 100 points");
  await pick("Language", "Français");
  await button("Ajouter à : Squads").click();
  await button("Ajouter Éclaireurs").click();
  await shows(".total", "L'armée coûte 140 points, soit 40 de plus que sa limite de 100.");
  await button("Revenir à l’armée").click();
  await shows(".units", "Éclaireurs");
  expect(await page.locator(".units").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await go("Éditer");
  await shows(".cm-content", "limit: 100 # agreed");
  await shows(".edit footer", "soit 40 de plus");
  expect(faults).toEqual([]);
});
