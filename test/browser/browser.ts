import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect, inject } from "vitest";
import { CLI } from "../support/cli.js";
import { launchFirefox } from "./firefox.js";

const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const isFirefox = inject("browser") === "firefox";

function installed(setting, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[setting] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or give its path in ${setting}.`);
  return found;
}

export function launch() {
  if (isFirefox) return launchFirefox(installed("FIREFOX", ["firefox", "firefox-esr"]));
  return chromium.launch({
    executablePath: installed("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-background-networking", "--disable-quic"],
  });
}

export async function serve(...words) {
  const child = spawn(process.execPath, [CLI, "workbench", "--port", "0", ...words], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed] = await once(child.stdout, "data");
  return { address: /http:\S+/.exec(String(printed))[0], stop: () => child.kill() };
}

/** A visitor with nothing stored. `faults` collects errors, and `requests` every address that the page asks for. */
export async function visit(browser, address, device = DESKTOP) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  return openTab(context, address);
}

/** A further tab has what the others have stored. */
export async function openTab(context, address) {
  const page = await context.newPage();
  const [faults, requests] = [[], []];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  const select = (name) => page.getByRole("combobox", { name, exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    faults,
    requests,
    select,
    button,
    go: (name) => page.locator("header").getByRole("link", { name }).click(),
    pick: (name, label) => select(name).selectOption({ label }),
    text: (selector) => page.locator(selector).first().innerText(),
    /** Finds text with the editor's own search, and types over it. */
    async retype(old, text) {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+f");
      await page.locator(".cm-search input[name=search]").pressSequentially(old);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Escape");
      await page.keyboard.insertText(text);
    },
    /** Types at the end of the open file. */
    async append(text) {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(text);
    },
    shows: (selector, text) => expect.poll(() => page.locator(selector).first().innerText()).toContain(text),
    picked: (name) => select(name).evaluate((box) => box.selectedOptions[0].textContent),
    open: (files) =>
      page.locator("input[type=file]").setInputFiles(
        Object.entries(files).map(([name, bytes]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(bytes),
        })),
      ),
    async settle() {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
      await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));
    },
    async menu(item) {
      await page.locator(".menu summary").click();
      await button(item).click();
    },
  };
}
