import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { importProblems } from "../../../tools/scripts/imports.js";
import { SOURCE_FOLDERS } from "../../../tools/scripts/layout.js";

/** Each chain is files that import the next one's type. */
async function problemsIn(...chains) {
  const root = realpathSync(mkdtempSync(posix.join(tmpdir(), "imports-")));
  for (const folder of SOURCE_FOLDERS) mkdirSync(`${root}/${folder}`);
  for (const chain of chains)
    chain.forEach((file, index) => {
      const [folder, next] = [posix.dirname(file), chain[index + 1]];
      const line = next ? `import type { T } from "./${posix.relative(folder, next)}.js";\n` : "";
      mkdirSync(`${root}/${folder}`, { recursive: true });
      writeFileSync(`${root}/${file}.ts`, line, { flag: "a" });
    });
  return importProblems(root).finally(() => rmSync(root, { recursive: true }));
}

test("imports that go down the layout pass", async () => {
  const chain = "tools/launcher/a tools/cli/a tools/files/a tools/api/a tools/api/games/a compiler/emit/a";
  const rest = "compiler/check/a runtime/play/index runtime/odds/a runtime/core/a";
  expect(await problemsIn(`${chain} ${rest}`.split(" "))).toEqual([]);
});

test.each([
  ["grammar/a", "runtime/index", "grammar may import no folder beside it"],
  ["runtime/a", "grammar/a", "runtime may import no folder beside it"],
  ["compiler/a", "tools/api/a", "compiler may import only grammar, runtime"],
  ["grammar/ast/a", "grammar/parser/a", "grammar/ast may import only text"],
  ["runtime/core/a", "runtime/index", "runtime/core may import no folder beside it"],
  ["runtime/chance/a", "runtime/space/a", "runtime/chance may import only core"],
  ["runtime/interpreter/a", "runtime/odds/a", "runtime/interpreter may import only"],
  ["runtime/explain/a", "runtime/play/a", "runtime/explain may import only"],
  ["compiler/check/a", "compiler/lower/a", "compiler/check may import only"],
  ["tools/api/a", "tools/files/a", "tools/api may import no folder beside it"],
  ["tools/api/input/a", "tools/api/games/a", "tools/api/input may import no folder beside it"],
  ["tools/cli/a", "tools/editor/a", "tools/cli may import only api, files"],
  ["runtime/index", "runtime/cards/a", "a new folder needs a place"],
  ["compiler/a", "runtime/core/a", "the runtime is reached through its entry files"],
  ["tools/cli/a", "tools/api/games/a", "tools/api is reached through its entry files"],
  ["tools/workbench/a", "compiler/compile", "a program reaches"],
])("%s may not import %s", async (from, to, why) => {
  expect(await problemsIn([from, to])).toEqual([
    expect.stringContaining(`${from}.ts imports ${to}.ts, but ${why}`),
  ]);
});

test.each([
  ["a folder and its own subfolder", ["a", "x/a", "b"], "tools/cli tools/cli/x"],
  ["two folders", ["x/a", "y/a", "x/b"], "tools/cli/x tools/cli/y"],
  ["two folders through different subfolders", ["x/p/a", "y/a", "x/q/a"], "tools/cli/x tools/cli/y"],
])("%s may not make a ring", async (_, files, ring) => {
  expect(await problemsIn(files.map((file) => `tools/cli/${file}`))).toEqual([`a ring of folders: ${ring}`]);
});

test("a ring may have 12 files and no more", async () => {
  const ring = (size) => Array.from({ length: size + 1 }, (_, index) => `compiler/check/f${index % size}`);
  expect(await problemsIn(ring(12))).toEqual([]);
  expect(await problemsIn(ring(13))).toEqual([expect.stringContaining("a ring of 13 files")]);
});
