// Army files as text. A change keeps the author's comments and order.
import { Document, isAlias, isCollection, isMap, isScalar, isSeq, visit, type Node, type YAMLMap } from "yaml";
import { asTyped, isObject } from "../../../runtime/core/index.js";
import { ARMY_VERSION, readArmyFile } from "./file.js";
import { allLines, pathText } from "./lines.js";
import type { ArmyChange, ArmyPath, ArmySource, WrittenArmy } from "./model.js";
import { draftOf } from "./muster.js";
import { asWritten } from "./words.js";

/** What holds no other entry goes on one line. */
function laidOut<Made extends Node>(node: Made): Made {
  visit(node, (_, part) => {
    if (isSeq(part)) part.flow = part.items.every(isScalar);
    else if (isMap(part)) part.flow = part.items.every(({ value }) => !isSeq(value) || value.items.every(isScalar));
  });
  return node;
}

function textOf(document: Document): string {
  if (isMap(document.contents)) document.contents.flow = false;
  return document.toString({ lineWidth: 0 }).replace(/(?<=upgrades: )\[ ([^[\]{}\n]*) \]/g, "[$1]");
}

export function writeArmy({ army, ruleset, limit, ...fields }: WrittenArmy): string {
  const document = new Document({ version: ARMY_VERSION, ruleset, army, limit, ...fields }, { aliasDuplicateObjects: false });
  laidOut(document.contents as Node);
  return textOf(document);
}

/** The collection at a path, made ready to be changed: an alias becomes a copy, and an entry's bare name becomes `is`. */
function opened(document: Document, path: ArmyPath, empty: object): YAMLMap {
  let holder = document.contents as YAMLMap;
  path.forEach((step, at) => {
    const key = keyIn(holder, step);
    const node: unknown = holder.get(key, true);
    if (isCollection(node)) return void (holder = node as YAMLMap);
    const value: unknown = isAlias(node) ? node.toJS(document) : isScalar(node) ? node.value : undefined;
    const blank = at === path.length - 1 ? empty : typeof path[at + 1] === "number" ? [] : {};
    const made = laidOut(document.createNode(typeof value === "object" || value === undefined ? (value ?? blank) : { is: value }));
    if (isScalar(node) || isAlias(node)) Object.assign(made, { comment: node.comment, commentBefore: node.commentBefore });
    holder.set(key, made);
    holder = made as YAMLMap;
  });
  return holder;
}

/** The key as the file spells it. */
function keyIn(holder: unknown, step: string | number): unknown {
  if (!isMap(holder)) return step;
  const keys = holder.items.map(({ key }) => (isScalar(key) ? key.value : key));
  return keys.find((key) => asTyped(String(key)) === asTyped(String(step))) ?? step;
}

function upgradesAfter(source: ArmySource, { path, name, times }: ArmyChange & { kind: "upgrade" }): string[] {
  const { line } = draftOf(readArmyFile(source.text, source.file), source.rules.program);
  const { wishes = [] } = allLines(line).find((each) => pathText(each.path) === pathText(path)) ?? {};
  const isChanged = ({ upgrade, written }: (typeof wishes)[number]): boolean => (upgrade?.name ?? written) === name;
  const first = wishes.findIndex(isChanged);
  const kept: { written: string; times: number }[] = wishes.filter((wish) => !isChanged(wish));
  kept.splice(first < 0 ? kept.length : first, 0, { written: wishes[first]?.written ?? asWritten(name), times });
  return kept.filter((wish) => wish.times > 0).map((wish) => wish.written + (wish.times > 1 ? ` x${wish.times}` : ""));
}

/** The army's text with a change made. */
export function changeArmy(source: ArmySource, change: ArmyChange): string {
  if (change.kind === "upgrade") {
    const [path, value] = [[...change.path, "upgrades"], upgradesAfter(source, change)];
    return changeArmy(source, value.length > 0 ? { kind: "set", path, value } : { kind: "remove", path });
  }
  const { document } = readArmyFile(source.text, source.file).data;
  if (change.kind === "add") {
    const list = opened(document, change.list, []);
    if (list.items.length === 0) list.flow = false;
    list.add(laidOut(document.createNode(change.item)) as never);
    return textOf(document);
  }
  const holder = opened(document, change.path.slice(0, -1), {});
  const key = keyIn(holder, change.path.at(-1) ?? "");
  if (change.kind === "remove") holder.delete(key);
  else holder.set(key, isObject(change.value) || Array.isArray(change.value) ? laidOut(document.createNode(change.value)) : change.value);
  return textOf(document);
}
