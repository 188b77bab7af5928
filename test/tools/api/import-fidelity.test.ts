import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { unzipped } from "../../../tools/api/input/archives.js";
import { Room } from "../../../tools/api/input/unzipping.js";
import { catalogue, cost, entry, limit, link, profile, shared, system } from "../../support/battlescribe.js";
import { armyOf, imported, run } from "../../support/importing.js";

const withUnit = (...parts) => ({
  "a.gst": system(),
  "a.cat": catalogue("Levy", link("Militia"), shared(entry("unit", "Militia", ...parts))),
});

test.each([
  [[], 28],
  [["Extra Man"], 30],
  [["Extra Man x9"], 50],
  [["Extra Man x2", "Torch x5"], 33],
  [["Extra Man x2", "Torch x6"], 34],
])("eleven models at 2.5 with %j cost %i, since only the total is rounded", (upgrades, points) => {
  const rules = imported(
    withUnit(
      entry("model", "Man", limit("min", 11), limit("max", 20), cost(2.5)),
      entry("upgrade", "Torch", limit("max", 9), cost(0.1)),
    ),
  );
  const army = { ruleset: "./main.grog", army: "A", units: [{ is: "Militia", upgrades }] };
  expect(armyOf(rules, JSON.stringify(army))).toMatchObject({ points, problems: [] });
});

const encoded = (label, name) => {
  const xml = system(shared(profile("Weapon", name, { Range: "1" }))).replace(/^<\?xml.*?\?>/, "");
  return { "a.gst": Buffer.from(`<?xml version="1.0" encoding="${label}"?>${xml}`, "latin1") };
};

test.each([
  ["windows-1251", "\xcc\xe5\xf7", "Меч"],
  ["ISO-8859-2", "\xa3uk", "Łuk"],
  ["windows-1252", "C\x9cur", "Cœur"],
])("a file that declares %s is read in it", (label, bytes, name) => {
  expect(imported(encoded(label, bytes)).entries("weapons")[0].name).toBe(name);
});

test.each(["UTF-8", "UTF-16", "runes"])("a file that is not in %s, as it says, is refused", (label) => {
  expect(() => run(encoded(label, "\xc9p\xe9e"))).toThrow(`its encoding is ${label}`);
});

test("a stored file counts at its real size, whatever the zip declares", () => {
  const zip = Buffer.from(zipSync({ a: new Uint8Array(100) }, { level: 0 }));
  zip.writeUInt32LE(1, zip.indexOf("PK\x01\x02") + 24);
  expect(() => unzipped(zip, () => true, new Room({ bytes: 99 }))).toThrow("too large");
  expect(unzipped(zip, () => true, new Room({ bytes: 100 }))[0][1]).toHaveLength(100);
});

test.each([
  "«Les Diables»",
  '"Semper fi"',
  "=1+1",
  "'=A",
  "1-2",
  "a;-b",
  "'Ard",
  "Kings Own Foot Regt.",
  "* Star",
  "Bolt {R}",
])("%s is imported as it stands", (text) => {
  const weapons = [profile("Weapon", text, { Motto: "" }), profile("Weapon", "Pike", { Motto: text })];
  const { entries } = imported({ "a.gst": system(shared(...weapons)) });
  expect(entries("weapons").map(({ value }) => [value.name, value.motto])).toEqual([
    [text, null],
    ["Pike", text],
  ]);
});
