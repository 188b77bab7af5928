import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { bundledRulesets } from "../files/bundled.js";

const CLI = "dist/cli/grognard.js";

if (!existsSync(CLI) || !existsSync("dist/runtime")) await import("./build.js");
for (const name of bundledRulesets()) {
  const { status } = spawnSync(
    process.execPath,
    [CLI, "build", name, "--out", `examples/generated/${name}`],
    { stdio: "inherit" },
  );
  if (status !== 0) process.exit(1);
}
