// From a path in YAML or JSON to its line.
import { isMap, isNode, isScalar, isSeq } from "yaml";
import { asTyped, problemAt, said, type InputProblem } from "../../../runtime/core/index.js";
import type { Data } from "./data.js";
import { Failure, reportOfProblems, type Report } from "./failure.js";

export type DataPlace = Required<Pick<Report, "file" | "line" | "column" | "excerpt">>;

/** The offset of the key or item that a path leads to, or of the nearest that exists. */
function offsetOf(root: unknown, path: string): number {
  let [node, offset] = [root, 0];
  for (const step of path.split(/[.[\]]+/).filter(Boolean)) {
    const pair = isMap(node)
      ? node.items.findLast(({ key }) => isScalar(key) && asTyped(String(key.value)) === asTyped(step))
      : undefined;
    const marker: unknown = pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined);
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

/** `path` is written as in `sides[0].units[2].quality`. */
export function placeAt(path: string, { source, root }: Data): DataPlace {
  const place = source.position(offsetOf(root, path));
  return { file: source.path, ...place, excerpt: source.lineText(place.line) };
}

/** People count from 1, as the language does: `squads[0].upgrades[1]` is `squads #1, upgrades #2`. */
function pathFromOne(path: string): string {
  return path.replace(
    /\[(\d+)\](\.?)/g,
    (_, index: string, dot: string) => ` #${Number(index) + 1}${dot && ", "}`,
  );
}

export function reportAt(code: string, problem: InputProblem, data: Data): Report {
  const { path, message, phrase = said`${message}` } = problem;
  return {
    ...reportOfProblems(code, [problemAt(pathFromOne(path), phrase)]),
    plain: reportOfProblems(code, [problem]).message,
    ...placeAt(path, data),
  };
}

export function byPlace(one: Report, other: Report): number {
  const [ours = "", theirs = ""] = [one.file, other.file];
  return (
    Number(ours > theirs) - Number(ours < theirs) ||
    (one.line ?? 0) - (other.line ?? 0) ||
    (one.column ?? 0) - (other.column ?? 0)
  );
}

export function failureIn(data: Data, code: string, problems: readonly InputProblem[]): Failure {
  return new Failure(problems.map((problem) => reportAt(code, problem, data)).sort(byPlace));
}
