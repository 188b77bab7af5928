// The parts of the workbench that need no browser. test/browser has the rest.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { unzipped } from "../../../tools/api/input/archives.js";
import { asLinkText, fromLinkText } from "../../../tools/workbench/engine/links.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";
import { DiskFolder } from "../../../tools/workbench/host/folder.js";
import { serveWorkbench } from "../../../tools/workbench/host/server.js";

describe("the server", () => {
  const outside = mkdtempSync(join(tmpdir(), "workbench-"));
  const root = join(outside, "rules");
  let server, port, key;
  beforeAll(async () => {
    mkdirSync(root);
    writeFileSync(
      join(root, "main.grog"),
      Buffer.from('use "../base.grog"\r\nuse "../notes.txt"\r\n# caf\xe9\r\n', "latin1"),
    );
    writeFileSync(join(root, "settings.yaml"), "password: 1");
    writeFileSync(join(outside, "base.grog"), "constant a = 1");
    writeFileSync(join(outside, "notes.txt"), "private");
    symlinkSync(outside, join(root, "linked"));
    symlinkSync(join(outside, "base.grog"), join(root, "alias.grog"));
    const started = await serveWorkbench("the page", new DiskFolder(join(root, "main.grog")), 0);
    const address = new URL(started.address);
    [server, port, key] = [started.server, address.port, address.searchParams.get("key")];
  });
  afterAll(() => server.close());

  const send = (method, headers, body) =>
    new Promise((done) =>
      request(
        {
          host: "127.0.0.1",
          port,
          path: "/files",
          method,
          agent: false,
          headers: { "x-grognard-key": key, ...headers },
        },
        async (response) =>
          done({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() }),
      ).end(body && JSON.stringify(body)),
    );

  test("listens on the loopback alone, and gives rule files and nothing else", async () => {
    expect(server.address().address).toBe("127.0.0.1");
    expect(Object.keys(JSON.parse((await send("GET")).text).files)).toEqual(["main.grog", "../base.grog"]);
  });

  test.each([
    { "x-grognard-key": "" },
    { "x-grognard-key": "0".repeat(32) },
    { origin: "http://other.test" },
    { host: "other.test" },
  ])("refuses %o", async (headers) => {
    expect((await send("GET", headers)).status).toBe(403);
    expect((await send("PUT", headers, { path: "new.grog", text: "", was: null })).status).toBe(403);
    expect(existsSync(join(root, "new.grog"))).toBe(false);
  });

  test.each([
    "../base.grog",
    "a/../../base.grog",
    "..\\base.grog",
    "/base.grog",
    "linked/base.grog",
    "alias.grog",
    ".git/base.grog",
    "base.sh",
  ])("does not write %s", async (path) => {
    expect((await send("PUT", {}, { path, text: "gone", was: "constant a = 1" })).status).toBe(403);
    expect(readFileSync(join(outside, "base.grog"), "utf8")).toBe("constant a = 1");
  });

  test("writes only over what the page has seen, and as the file was saved", async () => {
    const was = 'use "../base.grog"\nuse "../notes.txt"\n# café\n';
    expect((await send("PUT", {}, { path: "settings.yaml", text: "", was: null })).status).toBe(409);
    expect((await send("PUT", {}, { path: "main.grog", text: "", was: "older" })).status).toBe(409);
    expect((await send("PUT", {}, { path: "main.grog", text: "# thé\n", was })).status).toBe(204);
    expect(readFileSync(join(root, "main.grog"), "latin1")).toBe("# th\xe9\r\n");
    await send("PUT", {}, { path: "main.grog", text: "# 騎兵\n", was: "# thé\n" });
    expect(readFileSync(join(root, "main.grog"), "utf8")).toBe("# 騎兵\r\n");
  });
});

test("a link carries a house rule with the files that it uses from outside its folder", () => {
  const files = { "club.grog": 'use "../main.grog"', "../main.grog": "constant a = 1" };
  const shared = fromLinkText(asLinkText("Club", { entry: "club.grog", files }, undefined), []);
  expect(
    REQUESTS.inspect(shared.files, shared.entry).problems.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  expect(Object.keys(shared.files)).toEqual(["rules/club.grog", "main.grog"]);
});

test("a zip that unpacks to too much is refused", () => {
  expect(() => unzipped(zipSync({ "a.grog": new Uint8Array(8_000_001) }), () => true)).toThrow("too large");
});

test("a move into contact shows the odds of the combat that follows later in the turn", () => {
  const rules = `
    unit Band {
      base: base = rectangular_base(4 cm, 2 cm)
      beaten: boolean = no
    }
    side { bands: list of Band }
    action advance(band: Band, by: length such as [1 cm]) { push(band, ahead(band, by)) }
    procedure fight(one: Band, other: Band) { other.beaten = roll d6 > 4 }
    sequence {
      sides[1] takes advance until done
      if touching(sides[1].bands, sides[2].bands) { fight(sides[1].bands[1], sides[2].bands[1]) }
    }`;
  const scenario =
    "{ ruleset: main.grog, battlefield: { width: 50 cm, depth: 50 cm }, sides: [{ bands: [{ name: A, position: 9 9 cm }] }, { bands: [{ name: B, position: 9 15 cm }] }] }";
  REQUESTS.start(
    { entry: "main.grog", files: { "main.grog": rules, "a.yaml": scenario } },
    { scenario: "a.yaml", seats: {} },
    "en",
  );
  const odds = (by) => REQUESTS.odds({ action: "advance", arguments: { band: "A", by } });
  expect(odds("3 cm")).toBeUndefined();
  expect(odds("4 cm")).toMatchObject({
    rule: "fight",
    isLater: true,
    effects: [{ percent: "66.7%" }, { subject: "B", percent: "33.3%" }],
  });
});
