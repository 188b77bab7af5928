import { expect, test } from "vitest";
import { grognard } from "../../support/cli.js";

const VOLLEY = ["run", "across-a-deadly-field", "fire", "shot.distance=4in", "--dice", "6,5,2,2"];

// Eight rifled muskets are 8 points, and 19 is one hit. Trained troops on three bases stand on 5, and a hit adds 2.
test("a volley is told in at most 10 lines, with the terms of each throw", () => {
  const { stdout } = grognard(VOLLEY);
  expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(10);
  expect(stdout).toMatch(/8 fire points .* \+ 2d6 \(6, 5\) = 19 → 1H\b[^]*loses 1 figure and has 7 left/);
  expect(stdout).toMatch(
    /2d6 \(2, 2\) = 4 against 7 \[5 .*trained.* \+ 2 .*\]: 3 under[^]*disordered, falls back 3"/,
  );
});

test("the depth changes what is told, and not the JSON", () => {
  const at = (detail, ...more) => grognard([...VOLLEY, "--detail", detail, ...more]).stdout;
  expect([/2d6/.test(at("story")), /source: Sheet/.test(at("full"))]).toEqual([false, true]);
  const [story, full] = ["story", "full"].map((detail) => JSON.parse(at(detail, "--json")));
  expect([story, story.result]).toEqual([full, "hit_1"]);
});

test("a depth that there is not is wrong usage", () => {
  expect(grognard([...VOLLEY, "--detail", "brief"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("story, ruling, full"),
  });
});
