// The long run: npm run fuzz -- [minutes] [first seed]. A case that hangs is interrupted and reported like a crash.
import { runInNewContext } from "node:vm";
import { TARGET_NAMES, tryMutation } from "./mutations.js";

const HANG_MILLISECONDS = 10_000;
const [minutes = 10, first = 1_000] = process.argv.slice(2).map(Number);
const end = Date.now() + minutes * 60_000;
let [seed, faults] = [first, 0];
for (; Date.now() < end && faults < 20; seed++) {
  for (const target of TARGET_NAMES) {
    try {
      runInNewContext(
        "attempt()",
        { attempt: () => tryMutation(target, seed) },
        { timeout: HANG_MILLISECONDS },
      );
    } catch (error) {
      faults++;
      console.error(`${target} ${seed}`, error.message.split("\n").slice(0, 4).join("\n"));
    }
  }
}
console.log(`Seeds ${first} to ${seed - 1} of ${TARGET_NAMES.join(", ")}: ${faults} faults.`);
process.exitCode = faults > 0 ? 1 : 0;
