import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const CLI = resolve("dist/cli/grognard.js");
export const TOUR = resolve("test/fixtures/tour.grog");

export function grognard(words, cwd = ".", input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    env: { ...process.env, NO_COLOR: "1" },
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
