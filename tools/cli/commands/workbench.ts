import { spawn } from "node:child_process";
import { harmless } from "../../api/text.js";
import { colours, print } from "../output/terminal.js";
import type { OtherPrograms } from "./programs.js";

export interface WorkbenchOptions {
  readonly out?: string;
  readonly port?: number;
  readonly open: boolean;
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
  programs: OtherPrograms,
): Promise<number> {
  if (out !== undefined) {
    const site = await programs.writeWorkbench(file, out);
    print(`${colours.green("✓")} ${harmless(site)} is the whole site. Open it, or put it on any web server.`);
    return 0;
  }
  const { address, closed } = await programs.serveWorkbench(file, port);
  print(`The workbench is at ${address}\n${colours.dim("Press Ctrl+C to stop it.")}`);
  if (open && process.stdout.isTTY) openBrowser(address);
  await closed;
  return 0;
}
