import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, serve, visit } from "./browser.js";

test("the page follows the disk, saves to it, and never over a newer change", async () => {
  const folder = mkdtempSync(join(tmpdir(), "règles "));
  cpSync("starter", folder, { recursive: true });
  const file = join(folder, "main.grog");
  const onDisk = (path = file) => readFileSync(path, "utf8");
  const [browser, server] = await Promise.all([launch(), serve(folder)]);
  onTestFinished(() => (server.stop(), browser.close()));
  const { page, retype, text, button } = await visit(browser, server.address);
  await expect.poll(() => text(".cm-content")).toContain("figures: 0..12 = 6");

  writeFileSync(file, onDisk().replace("0..12 = 6", "0..12 = 7"));
  await expect.poll(() => text(".cm-content")).toContain("figures: 0..12 = 7");
  await retype("0..12 = 7", "0..12 = 8");
  await page.keyboard.press("Control+s");
  await expect.poll(onDisk).toContain("0..12 = 8");
  await expect.poll(() => button("Save").isEnabled()).toBe(false);

  await retype("0..12 = 8", "0..12 = 9");
  writeFileSync(file, onDisk().replace("0..12 = 8", "0..12 = 10"));
  await page.keyboard.press("Control+s");
  await expect.poll(() => text(".notices")).toContain("main.grog has changed on the disk");
  await page.reload();
  await button("Keep mine as a copy").click();
  await button("Save").click();
  await expect.poll(() => button("Save").isEnabled()).toBe(false);
  expect(onDisk()).toContain("0..12 = 10");
  expect(onDisk(join(folder, "main.mine.grog"))).toContain("0..12 = 9");

  server.stop();
  await expect.poll(() => text(".notices")).toContain("The workbench command has stopped");
});
