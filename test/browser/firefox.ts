// A stock Firefox, driven through WebDriver BiDi. Playwright stays at 1.64, as later ones send a command that Firefox 153 lacks.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox } from "playwright-core";

/** Playwright passes over a download that is no navigation, so each is announced as it reaches the folder. */
function announceDownloads(browser, folder) {
  const known = new Set();
  const timer = setInterval(() => {
    const names = readdirSync(folder);
    if (names.some((name) => name.endsWith(".part"))) return;
    for (const name of names.filter((each) => !known.has(each))) {
      const path = join(folder, name);
      if (!statSync(path, { throwIfNoEntry: false })?.size) continue;
      known.add(name);
      for (const page of browser.contexts().flatMap((context) => context.pages()))
        page.emit("download", { path: async () => path, suggestedFilename: () => name });
    }
  }, 100);
  browser.on("disconnected", () => (clearInterval(timer), rmSync(folder, { recursive: true, force: true })));
}

export async function launchFirefox(executablePath) {
  const downloadsPath = mkdtempSync(join(tmpdir(), "downloads-"));
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    downloadsPath,
    // As on a phone, a scroll bar takes no room.
    firefoxUserPrefs: { "ui.useOverlayScrollbars": 1 },
  });
  announceDownloads(browser, downloadsPath);
  return browser;
}
