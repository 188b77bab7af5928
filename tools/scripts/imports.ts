// Finds the imports that break the layout, type imports included.
import { posix } from "node:path";
import { alg, Graph } from "@dagrejs/graphlib";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import { ARROWS, SOURCE_FOLDERS } from "./layout.js";

const MOST_FILES_IN_RING = 12;

type Import = readonly [from: string, to: string];

/** The largest sets in which each reaches every other. dependency-cruiser gives single cycles, and not their extent. */
function ringsOf(imports: readonly Import[]): string[][] {
  const graph = new Graph();
  for (const [from, to] of imports) if (from !== to) graph.setEdge(from, to);
  return alg.findCycles(graph).map((ring) => ring.sort());
}

/** An import between the two folders in which the paths part, so that a ring through different subfolders still shows. */
function whereTheyPart([from, to]: Import): Import {
  const [one, other] = [posix.dirname(from).split("/"), posix.dirname(to).split("/")];
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return [one.slice(0, shared + 1).join("/"), other.slice(0, shared + 1).join("/")];
}

export async function importProblems(root: string): Promise<string[]> {
  const { output } = await cruise(SOURCE_FOLDERS, {
    baseDir: root,
    includeOnly: `^(${SOURCE_FOLDERS.join("|")}|test|examples)/`,
    tsPreCompilationDeps: true,
    validate: true,
    ruleSet: { forbidden: [...ARROWS] },
  });
  const { modules, summary } = output as ICruiseResult;
  const imports = modules.flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved }): Import => [source, resolved]),
  );
  return [
    ...summary.violations.map(({ from, to, rule }) => `${from} imports ${to}, but ${rule.name}`),
    ...ringsOf(imports.map(whereTheyPart)).map((ring) => `a ring of folders: ${ring.join(" ")}`),
    ...ringsOf(imports)
      .filter((ring) => ring.length > MOST_FILES_IN_RING)
      .map((ring) => `a ring of ${ring.length} files: ${ring.join(" ")}`),
  ];
}
