import { expect, test } from "vitest";
import { TARGET_NAMES, tryMutation } from "../../support/mutations.js";

// `npm run fuzz` goes on from here.
test.each(TARGET_NAMES)("damaged %s are refused clearly or read, and never crash", (target) => {
  for (let seed = 0; seed < 150; seed++) expect(() => tryMutation(target, seed)).not.toThrow();
});
