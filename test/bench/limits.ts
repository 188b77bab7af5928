// The processor time, time on the clock and peak memory that the command takes to refuse each runaway.
import { spawnSync } from "node:child_process";
import { CLI } from "../support/cli.js";
import { scratchFolder } from "../support/modules.js";
import { COMMANDS, RULINGS } from "../support/runaways.js";
import { VAST, VAST_TEXT } from "../support/vast.js";

const REPORT_USAGE =
  "data:text/javascript,process.on('exit', () => console.error(`\\n${JSON.stringify(process.resourceUsage())}`))";

const rulings = Object.entries(RULINGS).flatMap(([name, [files]]) =>
  ["run", "odds", "simulate"].map((command) => [name, [files, `${command} main.grog p`]]),
);

const vast = VAST.map(({ name, isBestPlay }) => [
  name,
  [{ "main.grog": VAST_TEXT }, `odds main.grog ${name}${isBestPlay ? " --minimise result" : ""}`],
]);

const rows = [...rulings, ...Object.entries(COMMANDS), ...vast].map(([name, [files, command]]) => {
  const cwd = scratchFolder(files);
  const start = performance.now();
  const { stderr, status } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, CLI, ...command.split(" ")],
    { cwd, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"], maxBuffer: 2 ** 26 },
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trimEnd().split("\n").at(-1));
  return {
    name,
    command: command.split(" ")[0],
    status,
    seconds: Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    "on the clock": Number(((performance.now() - start) / 1000).toFixed(1)),
    megabytes: Math.round(maxRSS / 1024),
  };
});
console.table(rows.sort((a, b) => b.seconds - a.seconds));
