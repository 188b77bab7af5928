// Edits, house rules and files, between tabs, visits and people.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { grognard } from "../support/cli.js";
import { launch, openTab, serve, visit } from "./browser.js";

let browser, server;
beforeAll(async () => void ([browser, server] = await Promise.all([launch(), serve()])));
afterAll(async () => (server.stop(), await browser.close()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const STARTER = readFileSync("starter/main.grog", "utf8");
const FORD = readFileSync("starter/scenarios/ford.yaml", "utf8");
const SURE_SHOT = 'amend table to_hit {\n | | up to 4" |\n | regular | 1 |\n}\n';
const ASKED = "earlier edits to main.grog";

async function named(visitor, item, name) {
  visitor.page.once("dialog", (dialog) => dialog.accept(name));
  await visitor.menu(item);
}

function starterCopy() {
  const folder = mkdtempSync(join(tmpdir(), "rules-"));
  cpSync("starter", folder, { recursive: true });
  return folder;
}

test("an older tab undoes nothing that a newer one has kept", async () => {
  const older = await visit(browser, server.address);
  const newer = await openTab(older.page.context(), server.address);
  await named(newer, "New house rule", "Steady aim");
  await newer.append("# from the newer tab");
  await older.page.bringToFront();
  await older.pick("File", "scenarios/ford.yaml");
  await older.append("# from the older tab");
  await older.shows(".files", "steady-aim.grog");
  await older.pick("Ruleset", "Zone de combat");
  await newer.page.reload();
  expect(await newer.picked("Rules in force")).toBe("Steady aim");
  await newer.shows(".cm-content", "# from the newer tab");
  await newer.pick("File", "scenarios/ford.yaml •");
  await newer.shows(".cm-content", "# from the older tab");
});

test("a zip and a link keep their house rule in force, and ask about earlier edits", async () => {
  const author = await visit(browser, server.address);
  await author.menu("Share a link");
  const link = () => author.page.getByLabel("Link to these rules").inputValue();
  const plain = await link();
  await named(author, "New house rule", "Steady aim");
  await expect.poll(link).not.toBe(plain);
  const [download] = await Promise.all([author.page.waitForEvent("download"), author.menu("Download")]);
  const zip = { "rules.zip": readFileSync(await download.path()) };

  const friend = await visit(browser, await link());
  const { page, pick, picked, append, shows, button, text, open } = friend;
  expect(await picked("Rules in force")).toBe("Steady aim");
  await pick("Rules in force", "No house rule");
  await pick("File", "main.grog");
  await append("# mine");
  await page.goto(await link());
  await shows(".notices", ASKED);
  expect(await picked("Rules in force")).toBe("Steady aim");
  await page.reload();
  await button("My edits").click();
  await page.reload();
  await shows(".files", "main.grog •");
  expect(await text(".notices")).toBe("");

  await open(zip);
  await expect.poll(() => text(".files")).not.toContain("•");
  expect(await picked("Rules in force")).toBe("Steady aim");
  await pick("File", "main.grog");
  await append("# mine too");
  await open(zip);
  await button("Both").click();
  await expect.poll(() => text(".files")).not.toContain("•");
  await pick("Ruleset", "Powder and Shot, with my edits (opened)");
  await pick("File", "main.grog");
  await append("");
  await shows(".cm-content", "# mine too");
});

test("a page that is published again asks about earlier edits", async () => {
  const folder = starterCopy();
  const publish = () => expect(grognard(["workbench", folder, "--out", join(folder, "site")]).status).toBe(0);
  publish();
  const address = pathToFileURL(join(folder, "site/index.html")).href;
  const { page, retype, shows, text, button } = await visit(browser, address);
  await retype("0..12 = 6", "0..12 = 7");
  await page.reload();
  await shows(".cm-content", "0..12 = 7");
  expect(await text(".notices")).toBe("");
  writeFileSync(join(folder, "main.grog"), STARTER.replace("0..12 = 6", "0..12 = 9"));
  publish();
  await page.reload();
  await shows(".notices", ASKED);
  await button("The rules as opened").click();
  await shows(".cm-content", "0..12 = 9");
});

test("a house rule needs no ruleset line, and a second one stacks only when asked", async () => {
  const visitor = await visit(browser, server.address);
  const { append, shows, button, picked, go } = visitor;
  await named(visitor, "New file", "sure-shot");
  await append(SURE_SHOT);
  await shows(".edit footer", "No other file uses this one");
  await button("Make it a house rule").click();
  expect(await picked("Rules in force")).toBe("sure-shot.grog");
  await visitor.pick("Rules in force", "No house rule");
  await shows(".edit footer", "not among the rules in force");
  await button("Play by sure-shot.grog").click();

  await named(visitor, "New house rule", "Long shots");
  await shows(".cm-content", 'use "../main.grog"');
  await button("Build it on sure-shot.grog").click();
  await shows(".cm-content", 'use "../sure-shot.grog"');
  await go("Odds");
  await shows(".outcome tbody", "100%");
});

test("a broken house rule hides no other error, and is not hidden", async () => {
  const visitor = await visit(browser, server.address);
  const { retype, shows, pick } = visitor;
  await retype("Quality = regular", "Quality = regulr");
  await named(visitor, "New house rule", "Lost");
  await retype("../main.grog", "../mian.grog");
  await shows(".edit footer", "mian.grog");
  await shows(".edit footer", "Did you mean regular?");
  await pick("File", "main.grog •");
  await retype("regulr", "regular");
  await expect.poll(() => visitor.text(".edit footer")).not.toContain("regulr");
  await shows(".edit footer", "mian.grog");
});

test("loose files go back to their folders, and a house rule alone joins the open rules", async () => {
  const { open, shows, pick, picked, go } = await visit(browser, server.address);
  await open({ "ford.yaml": FORD, "main.grog": STARTER.replace("Powder and Shot", "Mine") });
  await expect.poll(() => picked("Ruleset")).toBe("Mine (opened)");
  await pick("File", "scenarios/ford.yaml");
  await shows(".edit footer", "No problems");
  await open({ "sure.grog": `ruleset "Sure shot"\nuse "../main.grog"\n${SURE_SHOT}` });
  await shows(".notices", "Added to Mine: house-rules/sure.grog.");
  await go("Odds");
  await shows(".outcome tbody", "100%");
});

test("a slip in a scenario's first key is saved with no conflict", async () => {
  const folder = starterCopy();
  const own = await serve(folder);
  onTestFinished(own.stop);
  const { pick, retype, button, text, shows } = await visit(browser, own.address);
  await pick("File", "scenarios/ford.yaml");
  for (const [old, key] of [
    ["ruleset:", "rulset:"],
    ["rulset:", "ruleset:"],
  ]) {
    await retype(old, key);
    await button("Save").click();
    await expect.poll(() => readFileSync(join(folder, "scenarios/ford.yaml"), "utf8")).toContain(key);
    await expect.poll(() => button("Save").isEnabled()).toBe(false);
    await shows(".cm-content", key);
    expect(await text(".notices")).toBe("");
  }
});
