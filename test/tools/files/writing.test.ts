import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const inShell = (script, cwd) =>
  spawnSync("sh", ["-c", `grognard() { "$0" "$CLI" "$@"; }; ${script}`, process.execPath], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, CLI },
  });

describe.runIf(process.platform === "linux")("a file that is written", () => {
  test("keeps its mode whatever the umask, and its links", () => {
    const cwd = scratchFolder({ "real/a.grog": "constant  a=1\n" });
    fs.chmodSync(join(cwd, "real/a.grog"), 0o664);
    fs.symlinkSync("real/a.grog", join(cwd, "link.grog"));
    inShell("umask 077; grognard format link.grog", cwd);
    expect(fs.readFileSync(join(cwd, "real/a.grog"), "utf8")).toBe("constant a = 1\n");
    expect(fs.statSync(join(cwd, "real/a.grog")).mode & 0o777).toBe(0o664);
    expect(fs.readlinkSync(join(cwd, "link.grog"))).toBe("real/a.grog");
  });

  test("is made where a link already points", () => {
    const cwd = scratchFolder({ "a.grog": "constant reach = 1" });
    fs.symlinkSync("real.md", join(cwd, "link.md"));
    grognard(["sheet", "a.grog", "--out", "link.md"], cwd);
    expect(fs.readFileSync(join(cwd, "real.md"), "utf8")).toContain("Reach");
  });

  test("is not put in the place of a pipe", () => {
    const cwd = scratchFolder({ "a.grog": "constant reach = 1" });
    const { stdout } = inShell("ln -s /dev/stdout out.md; grognard sheet a.grog --out out.md | cat", cwd);
    expect(stdout).toContain("Reach");
  });

  test.each([
    ["grognard sheet dbm > /dev/full", "the disk is full"],
    ["grognard check dbm --json > /dev/full", "the disk is full"],
    ["grognard --help > /dev/full", "the disk is full"],
    ["ulimit -f 1; grognard sheet dbm > part.md", "too large"],
    ["ulimit -f 1; grognard sheet dbm --out old.md", "too large"],
  ])("%s says that it failed, and spoils nothing", (script, reason) => {
    const cwd = scratchFolder({ "old.md": "old", "part.md": "" });
    const { status, stderr } = inShell(script, cwd);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`unwritable[^]*${reason}`)]);
    expect(fs.readdirSync(cwd).sort()).toEqual(["old.md", "part.md"]);
    expect(fs.readFileSync(join(cwd, "old.md"), "utf8")).toBe("old");
  });
});
