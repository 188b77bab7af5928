import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { chartsAsSvg } from "../../../tools/api/odds.js";
import { CLI, grognard } from "../../support/cli.js";

/** As WCAG 2 defines it, between two colours given as red, green and blue from 0 to 255. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((levels) =>
      levels
        .map((level) => level / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const VOLLEY = ["odds", "starter", "volley"];

test("every shade of a heat map has a contrast of 4.5 or more", () => {
  const cells = Array.from({ length: 1001 }, (_, step) => ({ text: "1", shade: step / 1000 }));
  const svg = chartsAsSvg([
    { kind: "grid", title: "", corner: "", columns: [], rows: [{ label: "", cells }] },
  ]);
  const ratios = [...svg.matchAll(/<rect x.* fill="#(\w{6})"\/>\n<text .*fill="#(\w{6})"/g)].map(
    ([, ...both]) => contrast(...both.map((hex) => [...Buffer.from(hex, "hex")])),
  );
  expect(ratios).toHaveLength(cells.length);
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
});

test("so has every shade in a terminal", () => {
  const { stdout } = spawnSync(process.execPath, [CLI, ...VOLLEY, "distance=4in", "firer.figures=1..12"], {
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "", FORCE_COLOR: "1" },
  });
  // The palette's colours from 16 to 231 are a cube, with six levels on each edge.
  const levelsOf = (code) =>
    [36, 6, 1].map((place) => [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / place) % 6]);
  const pairs = [...new Set(stdout.match(/38;5;\d+;48;5;\d+/g))].map((codes) => codes.split(";"));
  expect(pairs).toHaveLength(6);
  for (const codes of pairs)
    expect(contrast(levelsOf(codes[2]), levelsOf(codes[5]))).toBeGreaterThanOrEqual(4.5);
});

test.each([
  ["distance=1..6", []],
  ["firer.figures=6..1", ["distance=4in"]],
  ["firer.quality=1..6", ["distance=4in"]],
])("the range that is suggested in place of %s can be swept", (wrong, rest) => {
  const { status, stderr } = grognard([...VOLLEY, wrong, ...rest]);
  expect(status).toBe(1);
  const [, example] = /such as ([^\s,]*\w)/.exec(stderr);
  expect(grognard([...VOLLEY, wrong.replace(/=.*/, `=${example}`), ...rest]).status).toBe(0);
});
