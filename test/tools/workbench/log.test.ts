import { expect, test } from "vitest";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";

const files = {
  "main.grog": `
    unit Band { men: integer = 0 }
    side { bands: list of Band }
    action recruit(band: Band) { band.men += roll d6 }
    action rest(band: Band) { note "{band} rests." }
    sequence { each turn {
      phase levy { repeat 8 { for band in sides[1].bands { recruit(band) } } }
      if game.turn >= 200 { each band in sides[1].bands takes recruit, rest }
    } }`,
  "long.yaml": "ruleset: ./main.grog\nsides: [{ name: North, bands: [{ name: Red }] }, { name: South }]",
};
const texts = ({ log }) => log.flatMap(({ lines }) => lines.map(({ text }) => text));

test("the log of a long game is whole, follows an undo, and opens any entry", () => {
  const scene = REQUESTS.start(
    { entry: "main.grog", files },
    { scenario: "long.yaml", seats: {}, seed: 1, options: {} },
    "en",
  );
  const before = texts(scene);
  expect([
    before[0],
    before.filter((text) => text.startsWith("Red: recruit") || text.includes(": Red: recruit")).length,
  ]).toEqual(["Turn 1", 1600]);
  expect(texts(REQUESTS.answer({ action: "rest", arguments: {} }).scene)).toContain("Red: rest");
  expect(texts(REQUESTS.step("undo").scene)).toEqual(before);
  const ruling = REQUESTS.logged(scene.log.find(({ event }) => event !== undefined).event);
  expect(ruling[1].text).toMatch(/^d6 \([1-6]\)/);
  expect(
    ruling
      .at(-1)
      .opens.map(({ text }) => text)
      .join(),
  ).toMatch(/roll d6.*men 0 ⇒/);
});
