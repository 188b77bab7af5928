import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonText } from "../../../compiler/diagnostics/controls.js";
import { bundledRulesets, isBundledName, locateRules, packageRoot } from "../../files/bundled.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { Failure } from "../../api/input/failure.js";
import { isRuleFile } from "../../workbench/common/file-kinds.js";
import { DiskFolder } from "../../workbench/host/folder.js";
import { serveWorkbench } from "../../workbench/host/server.js";
import { START_ELEMENT, type Start } from "../../workbench/common/start.js";
import { readInputText } from "../input/arguments.js";
import { colours, harmless, print } from "../output/terminal.js";

/** The browser keeps edits by address, so the same port is used whenever it is free. */
const USUAL_PORT = 7457;

interface WorkbenchOptions {
  readonly out?: string;
  readonly port?: number;
  readonly open: boolean;
}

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

function writeSite(out: string, start: Start): void {
  const file = join(out, "index.html");
  try {
    if (existsSync(file) && !readFileSync(file, "utf8").includes('<script id="start"'))
      throw new Error("the one there was not made by Grognard");
    mkdirSync(out, { recursive: true });
    replaceFile(file, pageFor(start));
  } catch (error) {
    throw Failure.of("unwritable", `${file} cannot be written: ${reasonOf(error)}.`);
  }
  print(`${colours.green("✓")} ${harmless(file)} is the whole site. Open it, or put it on any web server.`);
}

/** The address is printed anyway, so a machine with no browser needs no message. */
function openBrowser(address: string): void {
  const program =
    process.platform === "darwin" ? "open" : process.platform === "win32" ? "explorer" : "xdg-open";
  spawn(program, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

export async function workbench(
  file: string | undefined,
  { out, port, open }: WorkbenchOptions,
): Promise<number> {
  const isBundled = file === undefined || isBundledName(file);
  const folder = isBundled ? undefined : folderOf(file);
  const start: Start = isBundled && file !== undefined ? { folder: file } : {};
  if (out !== undefined) {
    const built = folder?.read();
    return (writeSite(out, built ? { folder: { ...built, id: `site:${built.title}` } } : start), 0);
  }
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
  print(`The workbench is at ${address}\n${colours.dim("Press Ctrl+C to stop it.")}`);
  if (open && process.stdout.isTTY) openBrowser(address);
  await once(server, "close");
  return 0;
}
