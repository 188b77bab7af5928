// The starter ruleset: a volley is a die for each of 6 figures, and regulars hit on 4+ at up to 4".
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launch, openTab, PHONE, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

/** Whether all of it is on the screen, with nothing over it. */
const isInSight = (locator) =>
  locator.first().evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint((left + right) / 2, y)),
    );
  });

test("a form in an older tab undoes nothing of a newer one's", async () => {
  const older = await visit(browser, `${server.address}#odds`);
  await older.shows(".outcome", "1/64");
  const newer = await openTab(older.page.context(), `${server.address}#odds`);
  await newer.page.getByLabel("distance").fill("2½");
  await older.page.bringToFront();
  await older.select("figures").first().selectOption({ label: "2" });
  await newer.page.reload();
  expect(await newer.page.getByLabel("distance").inputValue()).toBe("2½");
  await newer.shows(".outcome", "Mean 1.00");
});

test("Compare with stays as it was set, and a bare range is in the ruleset's unit", async () => {
  const { page, pick, picked, go, shows } = await visit(browser, `${server.address}#odds`);
  await pick("Vary down", "distance");
  await page.getByLabel("Values").fill("1..6");
  await expect
    .poll(() => page.locator(".outcome tbody th").allTextContents())
    .toEqual([..."123456"].map((n) => `${n}"`));
  await pick("Ruleset", "Across a Deadly Field");
  await pick("Rules in force", "Across a Deadly Field, with hardened recruits");
  await pick("Compare with", "nothing");
  await go("Resolve");
  await go("Odds");
  await page.reload();
  await shows(".outcome", "exactly");
  expect(await picked("Compare with")).toBe("nothing");
});

test("the odds outlive an empty or a wrong supposition, and say what they have guessed", async () => {
  const { page, pick, shows, text } = await visit(browser, `${server.address}#odds`);
  await pick("Ruleset", "Rules of Engagement");
  await page.locator(".picker select").selectOption("can_engage");
  const distance = page.getByLabel(/^How far/);
  await distance.fill("");
  await page.reload();
  await shows(".outcome", "100%");
  await shows(".outcome", "Not entered, so taken as: firer like");
  await distance.fill("far");
  await page.reload();
  await shows(".outcome .reports", "far");
  await distance.fill("900");
  await expect.poll(() => text(".outcome tbody th")).toBe("no");
});

test("a form holds a scenario's unit, an enemy side and a target", async () => {
  const { page, pick, button, shows } = await visit(browser, `${server.address}#resolve`);
  await pick("Rule", "enemies");
  await page.getByText("The rest of the second side").click();
  await button("Add regiments").click();
  await shows(".result", "Regiment 1");

  await pick("Ruleset", "Rules of Engagement");
  await page.locator(".picker select").selectOption("carry_out_fire");
  await pick("Start from", "Baker");
  await pick("fire target", "a new one, on the second side");
  await button("Roll").click();
  await shows(".asking", "fire target");
  await shows(".outcome", "fire target joins the second side");
});

test("on a phone the dice box, the result and a refusal are in sight, and a link loses no ruling", async () => {
  const { page, pick, button, go, shows, text } = await visit(browser, `${server.address}#resolve`, PHONE);
  const distance = page.getByLabel("distance");
  const inSight = (locator) => expect.poll(() => isInSight(locator)).toBe(true);
  await pick("Ruleset", "Across a Deadly Field");
  await page.locator(".picker select").selectOption("morale_check");
  await inSight(button("Roll"));
  await button("Type my dice").click();
  await page.locator(".values select").first().scrollIntoViewIfNeeded();
  await inSight(page.locator(".asking"));

  await pick("Ruleset", "Powder and Shot");
  await button("Type my dice").click();
  await inSight(page.locator(".asking"));
  await page.getByLabel("Faces").fill("1 1 1 2 2 3");
  await button("OK").click();
  await inSight(page.locator(".result"));
  const ruling = await text(".lines");
  await page.locator(".lines a").last().click();
  await page.locator(".cm-activeLine").waitFor();
  await page.goBack();
  await expect.poll(() => text(".lines")).toBe(ruling);

  await distance.fill("20");
  await button("Roll").click();
  await inSight(page.locator(".outcome .reports"));
  await go("Odds");
  await page.getByLabel("in cover").last().check();
  await shows(".outcome .reports", "out of range");
  await inSight(page.locator(".outcome .reports"));
  await distance.fill("near");
  await pick("Language", "Français");
  await shows(".outcome", 'distance : Écrivez comme 4"');
  await distance.fill("4");
  await shows(".outcome", "1/8");
  await inSight(page.locator(".outcome table"));
});

test("a default that reads another field follows it", async () => {
  const { page, append, go, pick, picked, shows, faults } = await visit(browser, `${server.address}#rules`);
  await append(
    "\nrecord Band { size: 1..9 = 4, left: 0..9 = size }\nprocedure muster(band: Band) -> integer = 10 * band.left\n",
  );
  await go("Resolve");
  await page.locator(".picker select").selectOption("muster");
  await pick("size", "7");
  await expect.poll(() => picked("left")).toBe("7");
  await shows(".result", "70");
  expect(faults).toEqual([]);
});
