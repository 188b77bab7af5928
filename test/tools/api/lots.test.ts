import { describe, expect, test } from "vitest";
import { Wording } from "../../../runtime/explain/index.js";
import { readFaces } from "../../../runtime/play/index.js";
import { ReadyInputs } from "../../../runtime/referee/index.js";
import { readTypedFaces } from "../../../tools/api/table.js";
import { diceList } from "../../../tools/cli/input/arguments.js";
import { programOf } from "../../support/rules.js";

const { schema } = programOf(`
kind Symbol = foot, light_horse, flag
words fr {
  flag "drapeau"
}`);
const DIE = { name: "battle_die", faces: ["foot", "foot", "light_horse", "flag"] };
const BAG = { ...DIE, name: "bag", drawn: true };
const request = (lot, count) => ({ kind: "dice", count, sides: lot.faces.length, lot });
const typed = (text, lot, count, language = "en") =>
  readTypedFaces(text, request(lot, count), new Wording(schema, language));

describe("faces that have names", () => {
  test("a listed face is named, and a function's number is a place", () => {
    const lot = { name: "average_die", faces: [2, 3, 3, 4, 4, 5] };
    const side = (dice) => new ReadyInputs({ dice }).die(6, 1, "", lot);
    expect([side([5]), side(() => 5)]).toEqual([6, 5]);
    expect(() => side([6])).toThrow("average_die cannot give 6. It has");
  });

  test("a die keeps its faces, and a bag loses what is drawn", () => {
    expect(readFaces(request(DIE, 3), ["foot", "Flag", "flag"], "")).toEqual([1, 4, 4]);
    expect(readFaces(request(BAG, 3), ["foot", "flag", "light horse"], "")).toEqual([1, 3, 2]);
    expect(() => readFaces(request(BAG, 2), ["flag", "flag"], "")).toThrow('bag cannot give "flag"');
  });

  test.each([
    "foot foot light horse",
    "Foot, foot; Light-Horse",
    "2 foot, light_horse",
    "2x foot 1 light horse",
  ])("%s is typed for three dice", (text) =>
    expect(typed(text, DIE, 3)).toEqual({ faces: ["foot", "foot", "light_horse"] }),
  );

  test("display words and signs are read", () => {
    expect(typed("drapeau flag", DIE, 2, "fr")).toEqual({ faces: ["flag", "flag"] });
    expect(typed("-1 +1 0 1", { name: "fate", faces: [-1, 0, 1] }, 4)).toEqual({ faces: [-1, 1, 0, 1] });
  });

  test("a slip is explained", () => {
    expect(typed("foot guns", DIE, 2).problem).toBe("guns is not one of foot, light horse, flag.");
    expect(typed("flag flag", BAG, 2).problem).toBe("There are not that many of flag left.");
    expect(typed("99999999999 foot", DIE, 2).problem).toContain("Dice to throw: 2.");
  });

  test("00 is typed for 100", () => {
    const words = new Wording(schema);
    expect(readTypedFaces("00", { kind: "dice", count: 1, sides: 100 }, words)).toEqual({ faces: [100] });
  });

  test("--dice takes numbers and names", () => {
    expect(diceList("3 4, light horse,00")).toEqual([3, 4, "light horse", 0]);
    expect(diceList("foot flag 2")).toEqual(["foot", "flag", 2]);
  });
});
