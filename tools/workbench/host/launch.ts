// Starting the workbench: as a site in one file, or served with a folder that it may write to.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../api/project.js";
import { jsonText } from "../../api/text.js";
import { bundledRulesets, isBundledName, locateRules, packageRoot } from "../../files/bundled.js";
import { readInputText } from "../../files/project.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { isRuleFile } from "../common/file-kinds.js";
import { START_ELEMENT, type Start } from "../common/start.js";
import { DiskFolder } from "./folder.js";
import { serveWorkbench } from "./server.js";

/** The browser keeps edits by address, so the same port is used whenever it is free. */
const USUAL_PORT = 7457;

function pageFor(start: Start): string {
  const json = jsonText(start).replaceAll("<", "\\u003c");
  return readFileSync(join(packageRoot(), "dist/workbench/index.html"), "utf8").replace(START_ELEMENT, () =>
    START_ELEMENT.replace("{}", () => json),
  );
}

function folderOf(given: string): DiskFolder {
  const file = locateRules(given);
  if (!isRuleFile(file))
    throw Failure.of(
      "unreadable-file",
      `${given} is not a .grog file, a folder that holds main.grog, or a bundled ruleset.`,
      `The bundled rulesets are ${bundledRulesets().join(", ")}.`,
    );
  // The folder itself passes over a file that it cannot read.
  readInputText(file);
  return new DiskFolder(file);
}

/** The folder on the disk, or else which of its own the page is to open. */
function opening(ruleset: string | undefined): { folder?: DiskFolder; start: Start } {
  if (ruleset === undefined) return { start: {} };
  return isBundledName(ruleset) ? { start: { folder: ruleset } } : { folder: folderOf(ruleset), start: {} };
}

/** Gives the file that it has written. */
export function writeSite(ruleset: string | undefined, out: string): string {
  const { folder, start } = opening(ruleset);
  const built = folder?.read();
  const file = join(out, "index.html");
  try {
    if (existsSync(file) && !readFileSync(file, "utf8").includes('<script id="start"'))
      throw new Error("the one there was not made by Grognard");
    mkdirSync(out, { recursive: true });
    replaceFile(file, pageFor(built ? { folder: { ...built, id: `site:${built.title}` } } : start));
  } catch (error) {
    throw Failure.of("unwritable", `${file} cannot be written: ${reasonOf(error)}.`);
  }
  return file;
}

export async function startServer(
  ruleset: string | undefined,
  port: number | undefined,
): Promise<{ address: string; closed: Promise<unknown> }> {
  const { folder, start } = opening(ruleset);
  const page = pageFor(start);
  const { server, address } = await serveWorkbench(page, folder, port ?? USUAL_PORT).catch(
    (error: unknown) => {
      if (port === undefined) return serveWorkbench(page, folder, 0);
      throw Failure.of(
        "unusable-port",
        `Port ${port} cannot be used: ${reasonOf(error)}.`,
        "Name another with --port, or leave it out.",
      );
    },
  );
  return { address, closed: once(server, "close") };
}
