import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { formatRules } from "../../../tools/api/format.js";
import { importFiles } from "../../../tools/api/import.js";
import {
  catalogue,
  cost,
  entry,
  exactly,
  group,
  info,
  limit,
  link,
  node,
  pick,
  profile,
  roster,
  rule,
  shared,
  system,
} from "../../support/battlescribe.js";
import { armyOf, imported, run } from "../../support/importing.js";

const modifier = (type, field, value, ...more) => node("modifier", { type, field, value }, ...more);
const weapon = (name, range, rules = "") => profile("Weapon", name, { Range: range, "Special Rules": rules });
const names = (records) => records.map(({ name }) => name);
const whyOf = ({ skipped }, what) =>
  skipped
    .filter((each) => each.what.includes(what))
    .map(({ why }) => why)
    .join();

const SYSTEM = system(
  node("categoryEntry", { id: "foot", name: "Foot" }),
  shared(
    rule("Hardy(X)", "It takes X wounds.\nNo {more} than that."),
    rule("Wader", 'It crosses 6" of marsh.'),
    rule("Barbed", "It sticks."),
    weapon("Sling", '18"'),
    weapon("Harpoon", '9"', "Barbed, Rusty"),
    entry("upgrade", "Sling", info("Sling"), cost(1)),
    entry("upgrade", "Harpoon", info("Harpoon"), info("Barbed"), cost(4)),
  ),
);
const FENFOLK = catalogue(
  "Fenfolk",
  link("Eelers", node("categoryLink", { name: "New CategoryLink", targetId: "foot" })),
  shared(
    entry(
      "unit",
      "Eelers",
      cost(10),
      cost(2, "Favour"),
      profile("Unit", "Eeler", { Skill: "4+", "Special Rules": "Hardy(2)" }),
      info("Hardy(X)"),
      entry(
        "model",
        "Elder",
        exactly(1),
        cost(12),
        group("Arm", "l-Sling", exactly(1), link("Sling"), link("Harpoon", cost(6))),
      ),
      entry("model", "Eeler", limit("min", 4), limit("max", 9), cost(7)),
      group(
        "Gear",
        undefined,
        limit("max", 1),
        entry("upgrade", "Stilts", cost(5), info("Wader")),
        entry(
          "upgrade",
          "Punt",
          cost(20),
          entry("upgrade", "Lamp", limit("max", 1), limit("max", 1, "roster"), cost(3)),
        ),
      ),
    ),
  ),
);
const BOOKS = { "marsh.gst": SYSTEM, "fenfolk.cat": FENFOLK };

describe("a system and its catalogue", () => {
  const result = imported(BOOKS);
  const field = (upgrades) =>
    armyOf(result, `ruleset: main.grog\nunits: [{ is: Eelers, upgrades: [${upgrades}] }]`);

  test("a unit comes with its least numbers and its defaults", () => {
    const eelers = result.entry("units", "Eelers");
    expect(eelers).toMatchObject({ points: 10 + 12 + 1 + 4 * 7, favour: 2, models: 5, categories: ["Foot"] });
    expect(eelers.comes_with).toEqual(["Elder", "Sling", "4 × Eeler"]);
    expect(names(eelers.weapons)).toEqual(["Sling"]);
  });

  test("rules keep their text, are not enforced, and are tied to the cells that name them", () => {
    expect(result.specials.map(({ name, enforced }) => [name, enforced])).toEqual([
      ["hardy", false],
      ["wader", false],
      ["barbed", false],
    ]);
    expect(result.specials[1].text).toBe('It crosses 6" of marsh.');
    expect(result.entry("unit_profiles", "Eeler")).toMatchObject({
      skill: 4,
      specials: [{ rule: "hardy", values: [2] }],
    });
    expect(result.entry("weapons", "Harpoon")).toMatchObject({
      other_rules: "Rusty",
      specials: [{ rule: "barbed" }],
    });
    expect(whyOf(result, "Rusty")).toContain("kept as text");
  });

  test("a link's cost replaces its target's, and an alternative costs the difference", () => {
    const { points, units, problems } = field("Harpoon, Extra Eeler x2, Stilts");
    expect(problems).toEqual([]);
    expect(points).toBe(51 + (6 - 1) + 2 * 7 + 5);
    expect(units[0]).toMatchObject({
      models: 7,
      weapons: [{ name: "Harpoon" }],
      specials: [{ rule: "wader" }],
    });
  });

  test.each([
    ["Extra Eeler x5, Punt, Lamp", 0],
    ["Extra Eeler x6", 1],
    ["Stilts, Punt", 1],
    ["Lamp", 1],
  ])("limits hold for %s", (upgrades, breaches) => expect(field(upgrades).problems).toHaveLength(breaches));

  test("the files are formatted, and the same from zips, in any order, given twice", () => {
    for (const [path, text] of result.files)
      if (path.endsWith(".grog")) expect(formatRules(text).text).toBe(text);
    const catz = zipSync({ "fenfolk.cat": strToU8(FENFOLK) });
    const zipped = run({
      "all.zip": zipSync({
        "data/fenfolk.catz": catz,
        "data/marsh.gst": strToU8(SYSTEM),
        "logo.png": strToU8("x"),
      }),
      "old.gst": SYSTEM,
    });
    for (const [path, text] of result.files)
      if (path !== "skipped.txt") expect(zipped.files.get(path)).toBe(text);
    expect(whyOf(zipped, "logo.png")).toContain("not a game system");
    expect(whyOf(zipped, "old.gst")).toContain("same revision");
  });

  test("a catalogue without its system keeps what it has, and lists the rest", () => {
    const alone = imported({ "fenfolk.cat": FENFOLK });
    expect(alone.entry("units", "Eelers").models).toBe(5);
    expect(whyOf(alone, "the game system")).toContain(".gst");
    expect(whyOf(alone, '"Sling"')).toContain("none of the files");
  });

  test("files of two games get a folder each", () => {
    const { games } = run({
      ...BOOKS,
      "other.gst": SYSTEM.replace('"game"', '"other"').replace("Marsh", "Hill"),
    });
    expect(games.map(({ main }) => main)).toEqual(["marsh-war/main.grog", "hill-war/main.grog"]);
  });
});

describe("links", () => {
  test("an id is sought in its own file, then in linked catalogues, even in a ring of them", () => {
    const linkTo = (targetId) => node("catalogueLink", { name: targetId, targetId });
    const result = imported({
      "a.gst": system(shared(entry("upgrade", "Net", cost(100)))),
      "b.cat": catalogue(
        "B",
        linkTo("C"),
        linkTo("Lost"),
        entry("unit", "Netters", link("Net", exactly(1)), link("Dog", exactly(2))),
      ),
      "c.cat": catalogue(
        "C",
        linkTo("B"),
        shared(
          entry("upgrade", "Net", cost(3)),
          entry("model", "Dog", cost(10)),
          entry("unit", "Strays", cost(8)),
        ),
      ),
    });
    expect(result.entry("units", "Netters")).toMatchObject({ points: 23, models: 2, army_list: "B" });
    expect(result.entry("units", "Strays").army_list).toBe("C");
    expect(whyOf(result, '"Lost"')).toContain("not given");
  });

  test("rings of entries, groups, links and info groups are cut and listed", () => {
    const result = imported({
      "a.gst": system(
        link("Knot"),
        shared(
          entry(
            "unit",
            "Knot",
            cost(5),
            link("Knot", exactly(1)),
            link("Loop"),
            info("Lore"),
            node("entryLink", { id: "self", name: "Self", targetId: "self" }),
          ),
          group("Loop", undefined, link("Loop")),
          node(
            "infoGroup",
            { id: "Lore", name: "Lore" },
            info("Lore"),
            node("infoGroup", {}, rule("Old", "It is old.")),
          ),
        ),
      ),
    });
    expect(result.entry("units", "Knot")).toMatchObject({ points: 5, specials: [{ rule: "old" }] });
    for (const name of ["Knot", "Loop", "Lore", "Self"])
      expect(whyOf(result, `"${name}"`)).toContain("links back");
  });

  test("a limit for the unit is shared by its models", () => {
    const gun = entry("upgrade", "Gun", limit("max", 1), limit("max", 2, "e-Crew"), cost(5));
    const models = [
      entry("model", "Mate", exactly(1), link("Gun")),
      entry("model", "Hand", exactly(4), link("Gun")),
    ];
    const result = imported({ "a.gst": system(entry("unit", "Crew", ...models), shared(gun)) });
    const breaches = (upgrades) =>
      armyOf(result, `units: [{ is: Crew, upgrades: [${upgrades}] }]`).problems.length;
    expect(["Gun, Gun for Hand", "Gun for Hand x2", "Gun, Gun for Hand x2"].map(breaches)).toEqual([0, 0, 1]);
  });

  describe("a cost that depends on size", () => {
    const when = (type, value, childId = "model", scope = "e-Crew") =>
      node("condition", { type, value, childId, scope });
    const crew = (...modifiers) =>
      system(
        entry(
          "unit",
          "Crew",
          cost(100),
          ...modifiers,
          entry("model", "Mate", exactly(1)),
          entry("model", "Hand", limit("min", 4), limit("max", 9), cost(1)),
        ),
      );
    const totals = (result) =>
      ["", "Extra Hand", "Extra Hand x2", "Extra Hand x5"].map(
        (more) => armyOf(result, `units: [{ is: Crew, upgrades: [${more}] }]`).points,
      );
    const either = node("conditionGroup", { type: "or" }, when("equalTo", 5), when("greaterThan", 9));
    const everyThree = node("repeat", { value: 3, repeats: 1, childId: "model", scope: "self" });

    test.each([
      ["by models", [modifier("set", "pts", 190, when("atLeast", 6))], [104, 195, 196, 199]],
      [
        "by one sort of model",
        [modifier("set", "pts", 190, when("atLeast", 6, "e-Hand"))],
        [104, 105, 196, 199],
      ],
      ["at either end", [modifier("decrement", "pts", 10, either)], [94, 105, 106, 99]],
      ["for every three", [modifier("increment", "pts", 10, everyThree)], [114, 125, 126, 139]],
    ])("is kept %s", (_, modifiers, points) => {
      const result = imported({ "a.gst": crew(...modifiers) });
      expect(totals(result)).toEqual(points);
      expect(whyOf(result, "pts")).toBe("");
    });

    test("is listed if the rest of the army bears on it too", () => {
      const result = imported({
        "a.gst": crew(
          modifier("set", "pts", 190, when("atLeast", 6), when("atLeast", 20, "model", "roster")),
        ),
      });
      expect(totals(result)).toEqual([104, 105, 106, 109]);
      expect(whyOf(result, "pts")).toContain("depends");
    });

    test("lets a roster name the entry", () => {
      const six = pick(
        "unit",
        "Crew",
        1,
        cost(190),
        pick("model", "Mate", 1),
        pick("model", "Hand", 5, cost(5)),
      );
      const result = imported({
        "a.gst": crew(modifier("set", "pts", 190, when("atLeast", 6))),
        "a.ros": roster("Ship", node("force", {}, six)),
      });
      expect(parse(result.files.get("armies/ship.yaml")).units).toEqual([
        { is: "Crew", upgrades: ["Extra Hand"] },
      ]);
      expect(armyOf(result, "armies/ship.yaml").points).toBe(195);
    });
  });

  test("a rule may be held with a value and without one", () => {
    const keg = entry("unit", "Keg", info("Bursts"));
    const { entry: entryOf } = imported({
      "a.gst": system(keg, shared(rule("Bursts", "It bursts."), weapon("Bomb", '6"', "Bursts D3"))),
    });
    expect(entryOf("units", "Keg").specials).toMatchObject([{ rule: "bursts", values: [""] }]);
    expect(entryOf("weapons", "Bomb").specials).toMatchObject([{ rule: "bursts", values: ["D3"] }]);
  });

  test("a modifier is carried out if it has no condition, and listed if it has", () => {
    const when = node("condition", { type: "atLeast", value: 6 });
    const result = imported({
      "a.gst": system(
        shared(rule("Bursts", "It bursts."), weapon("Bow", "20cm")),
        entry(
          "unit",
          "Keg",
          cost(10),
          modifier("increment", "pts", 5),
          modifier("set", "pts", 99, when),
          info("Bursts", modifier("append", "name", "D3")),
          info("Bow", modifier("set", "Range", "30cm")),
        ),
        node("selectionEntry", { name: "Ghost", type: "unit", hidden: true }),
      ),
    });
    expect(result.entry("units", "Keg")).toMatchObject({
      points: 15,
      weapons: [{ name: "Bow (2)", range: 300_000 }],
      specials: [{ rule: "bursts" }],
    });
    expect(result.files.get("catalogues/units.csv")).toContain("Bursts (D3)");
    expect(whyOf(result, '"Keg"')).toContain("depends");
    expect(whyOf(result, '"Ghost"')).toContain("hidden");
  });
});

describe("cells and names", () => {
  test.each([
    [["3", "-1"], "integer", [3, -1]],
    [["3+", "", "-", "N/A"], "optional integer", [3, null, null, null]],
    [["+1", "0"], "integer", [1, 0]],
    [['12"', "5 cm"], "length", [304_800, 50_000]],
    [["1.5", "2"], "fraction", ["3/2", "2"]],
    [["3+", "3"], "text"],
    [["+1", "4"], "text"],
    [['12"', "Melee"], "text"],
    [["D66", "1"], "text"],
    [["=1+1", "@x", '"So" it is, "so"', "#REF!", "1-2", "007", "a|b # c"], "text"],
  ])("%j is %s", (cells, type, values = cells) => {
    const result = imported({
      "a.gst": system(shared(...cells.map((Cell, at) => profile("Row", `r${at}`, { Cell })))),
    });
    expect(result.files.get("profiles.grog")).toContain(`cell: ${type}\n`);
    expect(cells.map((_, at) => result.entry("rows", `r${at}`).cell)).toEqual(values);
    expect(result.files.get("catalogues/rows.csv")).not.toMatch(/,"?[=@]/);
  });

  test("dice and plain numbers are dice", () => {
    const { files } = imported({
      "a.gst": system(shared(...["D6+1", "2d3", "2"].map((Hits) => profile("Row", Hits, { Hits })))),
    });
    expect(files.get("profiles.grog")).toContain("hits: dice\n");
  });

  test("profiles and rules of one name are one if they agree, and both kept if not", () => {
    const result = imported({
      "a.gst": system(
        shared(
          weapon("Axe", '1"'),
          weapon("Axe", '1"'),
          weapon("Axe", '2"'),
          rule("Grim", "One."),
          rule("Grim", "One."),
          rule("Grim", "Two."),
        ),
      ),
    });
    expect(names(result.entries("weapons"))).toEqual(["Axe", "Axe (2)"]);
    expect(result.specials.map(({ text }) => text)).toEqual(["One.", "Two."]);
  });

  const ODD = [
    "Копьё",
    "長槍",
    "حربة",
    "Épée",
    "Epee",
    "if",
    "constructor",
    "__proto__",
    "toString",
    "d6",
    "2nd rank",
    "name",
    "Name",
    "side",
    "specials",
    "none",
    "???",
    "=cmd",
    "a, b (c",
    'say "{x}" \\',
    "Note:",
    "until end of turn",
    "4 x Axe",
    "text",
    "Game",
    "count",
    "source",
    "amend",
    "../up",
    "-",
  ];

  test("any name works, for a type, a characteristic, a profile, a rule, a unit and an option", () => {
    const cells = Object.fromEntries(ODD.map((name, at) => [name, String(at)]));
    const units = ODD.map((name) =>
      entry(
        "unit",
        name,
        cost(1),
        cost(1, name),
        rule(name, name),
        profile(name, name, cells),
        profile("Bare", name, { Cell: "" }),
        entry(
          "upgrade",
          name,
          limit("max", 1),
          cost(2),
          rule(`${name}!`, "More."),
          profile("Bare", `${name}!`, {}),
        ),
      ),
    );
    const { entries, specials, files } = imported({ "a.gst": system(...units) });
    expect(entries("units")).toHaveLength(ODD.length);
    expect(entries("bares")).toHaveLength(2 * ODD.length);
    for (const [at, { value }] of entries("units").entries()) {
      expect(value.name.startsWith(ODD[at])).toBe(true);
      expect(value.bares.map(({ name }) => name.startsWith(ODD[at]))).toEqual([true]);
      expect(value.specials.map(({ rule }) => rule)).toEqual([specials[2 * at].name]);
    }
    for (const path of files.keys()) expect(path).not.toContain("..");
  });

  test("files from before version 2.02 are read", () => {
    const cell = node("characteristic", { name: "Pace", characteristicTypeId: "p", value: "5" });
    const old = entry(
      "unit",
      "Levy",
      node("profile", { name: "Levy", profileTypeName: "Troop" }, cell),
      node("cost", { name: " Points", costTypeId: "c", value: "6.0" }),
    );
    expect(imported({ "a.gst": system(old) }).entry("units", "Levy")).toMatchObject({
      points: 6,
      troops: [{ pace: 5 }],
    });
  });
});

describe("rosters", () => {
  const force = (name, ...children) => node("force", { name }, ...children);
  const eelers = (price, ...more) =>
    pick(
      "unit",
      "Eelers",
      1,
      cost(price),
      cost(2, "Favour"),
      profile("Unit", "Eeler", { Skill: "4+", "Special Rules": "Hardy(2)" }),
      rule("Hardy(X)", "It takes X wounds.\nNo {more} than that."),
      ...more,
    );
  const elder = pick(
    "model",
    "Elder",
    1,
    cost(12),
    pick(
      "upgrade",
      "Harpoon",
      1,
      cost(6),
      weapon("Harpoon", '9"', "Barbed, Rusty"),
      rule("Barbed", "It sticks."),
    ),
  );

  test("a leader and four others are five models, and an empty characteristic is an empty cell", () => {
    const profiles = [
      profile("Unit", "Leader", { Save: "", Wounds: "2" }),
      profile("Unit", "Other", { Save: "5+", Wounds: "1" }),
    ];
    const band = pick(
      "unit",
      "Band",
      1,
      profiles,
      pick("model", "Leader", 1, cost(18)),
      pick("model", "Other", 4, cost(40), pick("upgrade", "Club", 4, cost(8))),
    );
    const result = imported({
      "a.rosz": zipSync({ "a.ros": strToU8(roster("Patrol", force("Main", band))) }),
    });
    const { points, units } = armyOf(result, "armies/patrol.yaml");
    expect(points).toBe(18 + 40 + 8);
    expect(units).toMatchObject([
      {
        models: 5,
        unit_profiles: [
          { save: null, wounds: 2 },
          { save: 5, wounds: 1 },
        ],
      },
    ]);
    expect(result.files.get("catalogues/unit-profiles.csv")).toMatch(/^Leader,,2\r?$/m);
  });

  test("nested forces, numbers, own names, notes, limits and the forces' rules are kept", () => {
    const named = node("selection", { name: "Heron", type: "model", customName: "Old Grey" }, cost(7), {
      xml: "<customNotes>Lame.</customNotes>",
    });
    const inner = force("Wing", pick("model", "Heron", 3, cost(21)), named);
    const main = force(
      "Main",
      rule("Mist", "It is misty."),
      pick("upgrade", "Season", 1, pick("upgrade", "Winter", 1)),
      inner,
    );
    const result = imported({
      "a.ros": roster("Patrol", cost(30), node("costLimit", { name: "pts", value: 50 }), main),
    });
    const text = result.files.get("armies/patrol.yaml");
    expect(parse(text)).toMatchObject({
      limit: 50,
      specials: ["Mist"],
      description: "Season: Winter.\nOld Grey: Lame.",
      units: [
        { is: "Heron", copies: 3 },
        { is: "Heron", name: "Old Grey" },
      ],
    });
    expect(text).toContain("# Main › Wing");
    expect(armyOf(result, "armies/patrol.yaml")).toMatchObject({ points: 28, problems: [] });
    expect(whyOf(result, "total of 30")).toContain("add up");
  });

  test("with its catalogue, a unit is an entry and upgrades only if they give just the same", () => {
    const six = pick("model", "Eeler", 6, cost(42));
    const result = imported({
      ...BOOKS,
      "a.ros": roster("Patrol", force("Main", eelers(10, elder, six), eelers(15, elder, six))),
    });
    expect(parse(result.files.get("armies/patrol.yaml")).units).toEqual([
      { is: "Eelers", upgrades: ["Extra Eeler x2", "Harpoon"] },
      { is: "Eelers (Patrol)" },
    ]);
    expect(armyOf(result, "armies/patrol.yaml")).toMatchObject({ points: 70 + 75, problems: [] });
  });
});

describe("refusals", () => {
  const zip = zipSync({ "a.cat": strToU8(FENFOLK) });
  /** A zip that says that its file is this large. */
  const claiming = (size) => {
    const copy = Buffer.from(zipSync({ "a.cat": new Uint8Array(30_000) }, { level: 0 }));
    copy.writeUInt32LE(size, copy.lastIndexOf("PK\x01\x02") + 24);
    return copy;
  };
  const chain = Array.from({ length: 200 }, (_, at) => entry("unit", `${at}`, link(`${at + 1}`, exactly(1))));

  test.each([
    ["a truncated file", FENFOLK.split("\n").slice(0, 5).join("\n"), "cut short", 5],
    ["a truncated zip", zip.subarray(0, zip.length - 40), "cut short"],
    ["an oversized archive", claiming(20_000_001), "up to 20 MB"],
    ["zips in zips", zipSync({ "a.catz": zipSync({ "a.catz": zip }) }), "nested up to 2"],
    [
      "an entity",
      '<?xml version="1.0"?>\n<!DOCTYPE roster [\n<!ENTITY a "aa">]>\n<roster name="&a;"/>',
      "entities",
      3,
    ],
    ["crossed tags", "<roster>\n<forces></force></roster>", "not sound XML", 2],
    ["deep nesting", `<roster>${"<a>".repeat(101)}`, "up to 100 deep", 1],
    ["a long chain of links", system(link("0"), shared(...chain)), "up to 100 entries"],
    ["a cost that is no number", system(entry("unit", "A", cost("1,5"))), '"1,5"', 4],
    ["a file from version 1", '<roster battleScribeVersion="1.15" points="90"/>', "BattleScribe 1", 1],
    ["a web page", "<html></html>", "holds <html>", 1],
    ["an empty file", "", "empty"],
  ])("%s", (_, content, message, line) => {
    let report;
    try {
      importFiles([{ path: "in.cat", bytes: typeof content === "string" ? strToU8(content) : content }]);
    } catch (error) {
      [report] = error.reports;
    }
    expect(report).toMatchObject({
      message: expect.stringContaining(message),
      file: expect.stringContaining("in.cat"),
      ...(line && { line }),
    });
  });
});
