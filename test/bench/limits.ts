// The time and peak memory that the command takes to refuse each runaway.
import { spawnSync } from "node:child_process";
import { CLI } from "../support/cli.js";
import { scratchFolder } from "../support/modules.js";
import { COMMANDS, RULINGS } from "../support/runaways.js";

const REPORT_MEMORY =
  "data:text/javascript,process.on('exit', () => console.error(`\\npeak ${process.resourceUsage().maxRSS}`))";

const rulings = Object.entries(RULINGS).flatMap(([name, [files]]) =>
  ["run", "odds", "simulate"].map((command) => [name, [files, `${command} main.grog p`]]),
);

const rows = [...rulings, ...Object.entries(COMMANDS)].map(([name, [files, command]]) => {
  const [cwd, start] = [scratchFolder(files), performance.now()];
  const { stderr, status } = spawnSync(
    process.execPath,
    ["--import", REPORT_MEMORY, CLI, ...command.split(" ")],
    { cwd, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
  );
  const megabytes = Math.round(Number(/peak (\d+)\s*$/.exec(stderr)?.[1]) / 1024);
  return {
    name,
    command: command.split(" ")[0],
    status,
    seconds: Number(((performance.now() - start) / 1000).toFixed(1)),
    megabytes,
  };
});
console.table(rows.sort((a, b) => b.seconds - a.seconds));
