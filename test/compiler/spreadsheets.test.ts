import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Reporter } from "../../compiler/diagnostics/reporter.js";
import { loadGrids } from "../../compiler/resolve/grids.js";
import { loadFiles, parsing } from "../../compiler/resolve/load.js";
import { runExamples } from "../../runtime/odds/index.js";
import { workbookText } from "../../tools/api/workbooks.js";
import { check, programOf } from "../support/rules.js";
import { workbookOf, type TestCell } from "../support/workbooks.js";

type Files = Record<string, string | Uint8Array>;

const naming = (from: string): string => `catalogue troops of Unit from "${from}"\n`;

function loaded(files: Files, entry = "main.grog") {
  const [reporter, asked] = [new Reporter(), [] as string[]];
  const parseFile = parsing((path) => {
    asked.push(path);
    const file = files[path];
    if (file === undefined) throw new Error("there is no such file");
    return typeof file === "string" ? file : workbookText(file);
  });
  const rules = loadFiles(entry, parseFile, reporter);
  const { grids } = loadGrids(rules, parseFile, reporter);
  const catalogue = rules.files
    .flatMap((file) => file.declarations)
    .find((each) => each.kind === "catalogue");
  const grid = catalogue && grids.get(catalogue);
  const { diagnostics } = reporter;
  const messages = diagnostics.map(({ message }) => message);
  return { grid, cells: grid?.map((row) => row.map(({ text }) => text)), diagnostics, messages, asked };
}

const csv = (text: string) => loaded({ "main.grog": naming("./t.csv"), "t.csv": text });
const xlsx = (bytes: Uint8Array, worksheet = "") =>
  loaded({ "main.grog": naming(`./t.xlsx${worksheet}`), "t.xlsx": bytes });
const sheet = (rows: TestCell[][], after = "") => xlsx(workbookOf({ Troops: { rows, after } }));

describe("separated values", () => {
  const TROOPS = [
    ["Name", "Move", "Specials"],
    ["Éclaireurs", '12"', 'Stealthy, Fast 2"'],
    ["Guard", "2,5", ""],
  ];

  test.each([
    ["commas", 'Name,Move,Specials\nÉclaireurs,"12""","Stealthy, Fast 2"""\nGuard,"2,5",\n'],
    ["semicolons and bare inch marks", 'Name;Move;Specials\nÉclaireurs;12";Stealthy, Fast 2"\nGuard;2,5;'],
    ["tabs", 'Name\tMove\tSpecials\nÉclaireurs\t12"\tStealthy, Fast 2"\nGuard\t2,5\t\n'],
    [
      "a sep= line",
      '\ufeffsep=|\r\nName|Move|Specials\r\nÉclaireurs|12"|Stealthy, Fast 2"\r\nGuard|2,5|\r\n',
    ],
    [
      "mixed endings and a short row",
      'Name;Move;Specials\r\nE\u0301claireurs;12";Stealthy, Fast 2"\rGuard;2,5\n',
    ],
    ["spaces", 'Name , Move, Specials\nÉclaireurs, 12" , "Stealthy, Fast 2"""  \n Guard, "2,5" ,\n'],
    ["empty ends", 'Name;Move;Specials;;\nÉclaireurs;12";Stealthy, Fast 2";;\nGuard;2,5;;;\n;;;;\n\n'],
  ])("with %s", (_, text) => {
    const { cells, grid = [] } = csv(text);
    expect(cells).toEqual(TROOPS);
    expect(grid.map((row) => row.map(({ span }) => span.source.locate(span).cell).join(" "))).toEqual([
      "A1 B1 C1",
      "A2 B2 C2",
      "A3 B3 C3",
    ]);
    const { start, end } = grid[2]![1]!.span;
    expect(text.slice(start, end)).toBe("2,5");
  });

  test("a title's commas, and decimal ones, do not hide the semicolons", () => {
    expect(csv("Troops, 1815\nBy me, for you\n\nName;Move\nA;2,5\nB;3,5\n").cells?.slice(2)).toEqual([
      ["", ""],
      ["Name", "Move"],
      ["A", "2,5"],
      ["B", "3,5"],
    ]);
  });

  test("an empty cell between tabs is kept", () => {
    expect(csv("a\tb\tc\n\t\t3\n").cells?.[1]).toEqual(["", "", "3"]);
  });

  test("a line break in a cell does not start a row", () => {
    const { cells, grid = [] } = csv('Name,Note,Move\r\nA,"one\r\ntwo",5\r\nB,,6\r\n');
    expect(cells?.[1]).toEqual(["A", "one\ntwo", "5"]);
    const { span } = grid[2]![2]!;
    expect(span.source.locate(span)).toEqual({ line: 3, column: 3, cell: "C3" });
    expect(span.source.position(span.start)).toEqual({ line: 4, column: 4 });
  });

  test("a quote that is never closed is reported at its cell", () => {
    expect(csv('Name,Move,Note\nA,5,x\nB,6,"oops\nC,7,y\n').diagnostics).toMatchObject([
      { code: "unclosed-quote", file: "t.csv", line: 3, column: 3, cell: "C3", excerpt: 'B,6,"oops' },
    ]);
  });

  test("too many rows or cells are refused, and empty rows at the end are not counted", () => {
    expect(csv("a\n".repeat(50_001)).messages[0]).toContain("up to 50000 rows");
    expect(csv(`${"a,".repeat(1_000)}a\n${"b,c\n".repeat(500)}`).messages[0]).toContain("up to 500000 cells");
    expect(csv(`a,b\n${",\n".repeat(60_000)}`).cells).toEqual([["a", "b"]]);
  });
});

describe("workbooks", () => {
  test.each<[string, TestCell, string]>([
    ["float noise", 0.1 + 0.2, "0.3"],
    ["a whole number's noise", 110.00000000000001, "110"],
    ["a small number", 1e-7, "0.0000001"],
    ["a third", 4 / 3, "4/3"],
    ["a formula", { xml: "><f>2*3</f><v>6</v>" }, "6"],
    ["a formula's text", { xml: 't="str"><f>B1&amp;"+"</f><v>3+</v>' }, "3+"],
    ["a formula's empty text", { xml: 't="str"><f>""</f><v></v>' }, ""],
    ["an error", { xml: 't="e"><f>1/0</f><v>#DIV/0!</v>' }, "#DIV/0!"],
    ["a tick", { xml: 't="b"><v>1</v>' }, "true"],
    // 1 January 2024 is day 45292, and 2024 is a leap year.
    ["a date", { xml: `s="1"><v>${45292 + 31 + 29 + 3}</v>` }, "2024-03-04"],
    ["a time", { xml: `s="2"><v>${3 / 24 + 1 / 1440}</v>` }, "03:01:00"],
    ["text", ' Légion & <co> 12" ', 'Légion & <co> 12"'],
  ])("a cell with %s", (_, cell, text) => {
    expect(sheet([[cell, "end"]]).cells).toEqual([[text, "end"]]);
  });

  test("a cell is reported by its worksheet, row and column", () => {
    const { span } = sheet([[], [undefined, "Name", "Move"], [], [undefined, "A"]]).grid![3]![2]!;
    expect(span.source.locate(span)).toEqual({ line: 4, column: 3, cell: "Troops!C4" });
  });

  test.each(["><f>2*3</f>", "><f>2*3</f><v></v>"])(
    "a formula with no value is not an empty cell: %s",
    (xml) => {
      expect(sheet([["a", { xml }]]).diagnostics).toMatchObject([
        { code: "unsaved-formula", cell: "Troops!B1" },
      ]);
    },
  );

  test("a merged cell fills what it covers, unless it is a heading", () => {
    const merges = ["A1:C1", "B2:B3", "B4:C4"].map((range) => `<mergeCell ref="${range}"/>`).join("");
    const rows = [["Title"], ["A", "foot", 1], ["B", undefined, 2], ["C", "-"]];
    expect(sheet(rows, `<mergeCells>${merges}</mergeCells>`).cells).toEqual([
      ["Title", "", ""],
      ["A", "foot", "1"],
      ["B", "foot", "2"],
      ["C", "-", "-"],
    ]);
  });

  test("a link or a merge over the whole worksheet adds no cells", () => {
    const after = '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>';
    const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
    expect(sheet([["hyperlink", "b"]], after + link).cells).toEqual([["hyperlink", "b"]]);
  });

  test("a worksheet is named unless only one shows anything", () => {
    const [Foot, Horse] = [{ rows: [["foot"]] }, { rows: [["horse"]] }];
    const both = workbookOf({ Foot, Horse });
    expect(xlsx(both).diagnostics).toMatchObject([
      { file: "main.grog", message: "Which worksheet of ./t.xlsx is meant? It has Foot and Horse." },
    ]);
    expect(xlsx(both, "#horse").cells).toEqual([["horse"]]);
    expect(xlsx(both, "#Hrose").diagnostics).toMatchObject([{ hint: "Did you mean Horse?" }]);
    expect(xlsx(workbookOf({ Empty: { rows: [] }, Foot: { ...Foot, hidden: true }, Horse })).cells).toEqual([
      ["horse"],
    ]);
  });

  test("notes are passed over, and a catalogue's own name picks among tables", () => {
    const [Notes, Foot, Troops] = [
      { rows: [["By me"], ["2024"]] },
      { rows: [["a", "b"]] },
      { rows: [["c", "d"]] },
    ];
    expect(xlsx(workbookOf({ Notes, Foot })).cells).toEqual([["a", "b"]]);
    expect(xlsx(workbookOf({ Foot, Troops })).cells).toEqual([["c", "d"]]);
    expect(xlsx(workbookOf({ Notes, Foot, Horse: Troops })).diagnostics).toMatchObject([
      { code: "which-worksheet" },
    ]);
  });

  const withWorksheet = (xml: string): Uint8Array =>
    zipSync({ ...unzipSync(whole), "xl/worksheets/sheet1.xml": strToU8(xml) }, { level: 0 });
  const whole = workbookOf({ Troops: { rows: [["a"]] } });
  test.each([
    ["it is not a workbook", strToU8("Name,Move\n")],
    ["it is not a workbook", new Uint8Array()],
    ["the old .xls format", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
    ["not an Excel workbook", zipSync({ "content.xml": strToU8("<a/>") })],
    ["damaged or cut short", whole.slice(0, -40)],
    ["damaged or cut short", withWorksheet("<worksheet><sheetData><row>")],
    ["up to 500000 cells", withWorksheet(`<worksheet>${"<c/>".repeat(500_001)}</worksheet>`)],
    ["up to 5 MB", new Uint8Array(5_000_001)],
    ["all its worksheets are empty", workbookOf({ Troops: { rows: [] } })],
  ])("a refusal says: %s", (reason, bytes) => {
    expect(xlsx(bytes).diagnostics).toMatchObject([
      { code: "unreadable-spreadsheet", file: "main.grog", message: expect.stringContaining(reason) },
    ]);
  });

  test("one that says it unpacks to too much is refused unread", () => {
    const bytes = Buffer.from(zipSync({ "xl/workbook.xml": [new Uint8Array(30_000), { level: 0 }] }));
    bytes.writeUInt32LE(20_000_001, bytes.indexOf("PK\x01\x02") + 24);
    expect(xlsx(bytes).messages[0]).toContain("may unpack to up to 20 MB");
  });

  test("its bytes, read as text, are refused with the way to read them", () => {
    expect(loaded({ "main.grog": naming("t.xlsx"), "t.xlsx": "PK..." }).messages[0]).toContain(
      "readWorkbook",
    );
  });
});

test("a workbook that is named .csv is told for one", () => {
  expect(csv("PK\u0003\u0004\0\0").messages[0]).toContain("its name should end in .xlsx");
});

describe("a checked catalogue", () => {
  const RULES = `kind Class = foot, light_horse
    record Unit { class: Class, move: length, to_hit: optional 2..6 }
    ${naming("./t.csv")}`;
  const FRENCH =
    "\ufeffNos troupes, 1815;;;\r\n;;;\r\nNAME;class;Move (cm);TO HIT\r\nLigne;FOOT;7,5;4+\r\n;;;\r\nLanciers;Light horse;20;-\r\n";

  test("has a file's entries as a French spreadsheet saves them", () => {
    const example = `example "entries" {
      expect count(troop in troops where yes) is 2
      expect troops("Ligne").move is 75 mm
      expect troops("Ligne").to_hit is 4
      expect troops("Lanciers").class is light_horse
      expect troops("Lanciers").to_hit is none
    }`;
    const program = programOf({ "main.grog": RULES + example, "t.csv": FRENCH });
    expect(runExamples(program).map(({ failure }) => failure?.message)).toEqual([undefined]);
  });

  test("names the row and the column of a cell that is wrong", () => {
    const { diagnostics } = check({ "main.grog": RULES, "t.csv": FRENCH.replace("20;-", "20;7+") });
    expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
      {
        file: "t.csv",
        line: 6,
        column: 4,
        cell: "D6",
        message: expect.stringContaining("row Lanciers, under TO HIT"),
      },
    ]);
  });
});

describe("a stranger's ruleset", () => {
  test.each([
    "../pay.csv",
    "a/../../pay.csv",
    "..\\\\pay.csv",
    "/home/me/pay.csv",
    "C:/pay.csv",
    "grognard:a/../../pay.csv",
    "./notes.txt",
    "./notes.txt#.csv/../notes.txt",
  ])("cannot have %s read", (path) => {
    for (const entry of ["main.grog", "game/main.grog", "/home/me/game/main.grog"]) {
      const { asked, diagnostics } = loaded({ [entry]: naming(path) }, entry);
      expect(asked).toEqual([entry]);
      expect(diagnostics).toMatchObject([{ code: "unreadable-spreadsheet" }]);
    }
  });

  test("gains no reach by using a rule file further up", () => {
    const files = {
      "game/main.grog": `use "../mine.grog"\n${naming("../pay.csv")}`,
      "mine.grog": "",
      "pay.csv": "x",
    };
    expect(loaded(files, "game/main.grog").asked).not.toContain("pay.csv");
  });

  test("a chapter reaches what is beside the main file, under a house rule too", () => {
    const files = {
      "house/rule.grog": 'use "../main.grog"',
      "main.grog": 'use "./parts/troops.grog"',
      "parts/troops.grog": naming("../data/t.csv"),
      "data/t.csv": "x",
    };
    expect(loaded(files, "house/rule.grog").cells).toEqual([["x"]]);
  });
});
