import { rmSync } from "node:fs";
import { bundleCli } from "../../tools/scripts/bundle-cli.js";

export default async function setup() {
  rmSync("test/.scratch", { recursive: true, force: true });
  await bundleCli();
}
