import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, grognard } from "../../support/cli.js";

const SIXES = "test/fixtures/sixes.grog";
const ERASE = "\r\u001b[K";
const AS_TERMINAL = "data:text/javascript,process.stderr.isTTY = true";

test("the command that is offered gives the counts of simulate", () => {
  const refused = grognard(["odds", SIXES, "streak", "--of", "min(result, 3)", "--budget", "99", "--json"]);
  const [{ code, hint }] = refused.json().diagnostics;
  expect([refused.status, code]).toEqual([1, "over-budget"]);
  expect(hint).toContain(`grognard odds ${SIXES} streak --of "min(result, 3)" --budget 99 --json --estimate`);
  const asked = [SIXES, "streak", "--of", "min(result, 3)", "--json", "--seed", "7", "--trials", "60000"];
  const estimated = grognard(["odds", ...asked, "--budget", "99", "--estimate"]);
  const simulated = grognard(["simulate", ...asked]).json();
  expect(estimated).toMatchObject({ status: 0, stderr: "" });
  expect(estimated.json()).toMatchObject({
    exact: false,
    meanInterval: simulated.meanInterval,
    outcomes: simulated.outcomes.map(({ value, interval }) => ({ value, interval })),
  });
});

test("best play says that it has no estimate", () => {
  const words = ["odds", SIXES, "wager", "--maximise", "result", "--budget", "99", "--estimate"];
  expect(grognard(words)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Best play cannot be estimated"),
  });
});

test.each([
  ["odds", "test/fixtures/vast.grog", "heavy_loop", "--budget", "1000000000"],
  ["simulate", SIXES, "streak", "--trials", "100000000000", "--workers", "1"],
])("%s shows a terminal its progress, and Ctrl-C takes the line away", async (...words) => {
  const child = spawn(process.execPath, ["--import", AS_TERMINAL, CLI, ...words], {
    env: { ...process.env, TERM: "xterm" },
  });
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => (stderr += text));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  expect({ status, stdout }).toEqual({ status: 130, stdout: "" });
  expect(stderr).toMatch(/░ \d+%.* Ctrl-C stops it\./);
  expect(stderr.endsWith(ERASE)).toBe(true);
  expect(stderr).not.toContain("\n");
});
