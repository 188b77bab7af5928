// Run in a process of its own: the time and peak memory of one call of a module's odds, with nothing warmed up.
import process from "node:process";

const [url, rule, given] = process.argv.slice(2);
const { odds } = await import(url);
const start = process.hrtime.bigint();
let refused = false;
try {
  odds[rule](...JSON.parse(given));
} catch (error) {
  if (error.code !== "over-budget") throw error;
  refused = true;
}
const ms = Number(process.hrtime.bigint() - start) / 1e6;
process.stdout.write(JSON.stringify({ ms, mb: process.resourceUsage().maxRSS / 1024, refused }));
