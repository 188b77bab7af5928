import { bundleCli } from "../../tools/scripts/bundle-cli.js";
import { bundleWorkbench } from "../../tools/scripts/bundle-workbench.js";

export default async function setup() {
  await bundleCli();
  await bundleWorkbench();
}
