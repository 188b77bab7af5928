// Army files as text. A change keeps the author's comments and order.
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
  type Node,
  type YAMLMap,
} from "yaml";
import { asTyped, isObject, type Json } from "../../../runtime/core/index.js";
import { ARMY_VERSION, readArmyFile } from "./file.js";
import { allLines, pathText } from "./lines.js";
import type { ArmyChange, ArmyPath, ArmySource, WrittenArmy } from "./model.js";
import { draftOf } from "./muster.js";
import { asWritten } from "./words.js";

/** What holds no other entry goes on one line. */
function laidOut<Made extends Node>(node: Made): Made {
  visit(node, (_, part) => {
    if (isSeq(part)) part.flow = part.items.every(isScalar);
    else if (isMap(part))
      part.flow = part.items.every(({ value }) => !isSeq(value) || value.items.every(isScalar));
  });
  return node;
}

function textOf(document: Document): string {
  if (isMap(document.contents)) document.contents.flow = false;
  return document.toString({ lineWidth: 0 }).replace(/(?<=upgrades: )\[ ([^[\]{}\n]*) \]/g, "[$1]");
}

export function writeArmy({ army, ruleset, limit, ...fields }: WrittenArmy): string {
  const document = new Document(
    { version: ARMY_VERSION, ruleset, army, limit, ...fields },
    { aliasDuplicateObjects: false },
  );
  laidOut(document.contents as Node);
  return textOf(document);
}

/** Writes out whatever an alias or a merge stands for, so that a change to one entry is to no other. */
function unshared(document: Document): Document {
  const copies = new Map<unknown, Node>();
  visit(document, (_, node) => {
    const merges = isMap(node) && node.items.some(({ key }) => isScalar(key) && key.source === "<<");
    if (isAlias(node) || merges)
      copies.set(
        node,
        inPlaceOf(node as Node, (node as Node).toJS(document, { maxAliasCount: -1 }), document),
      );
  });
  visit(document, (_, node) => {
    if (isNode(node) && !isAlias(node)) delete node.anchor;
    return copies.get(node);
  });
  return document;
}

function inPlaceOf(node: Node | undefined, value: unknown, document: Document): Node {
  const made = laidOut(document.createNode(value, { aliasDuplicateObjects: false }) as Node);
  return Object.assign(made, { comment: node?.comment, commentBefore: node?.commentBefore });
}

/** The collection at a path, made if it is not there. An entry's bare name becomes its `is`. */
function opened(document: Document, path: ArmyPath, empty: object): YAMLMap {
  return path.reduce((holder: YAMLMap, step, at) => {
    const key = keyIn(holder, step);
    const node = holder.get(key, true) as Node | undefined;
    if (isCollection(node)) return node as YAMLMap;
    const name = isScalar(node) ? node.value : null;
    const blank = at === path.length - 1 ? empty : typeof path[at + 1] === "number" ? [] : {};
    const made = inPlaceOf(node, name === null ? blank : { is: name }, document);
    holder.set(key, made);
    return made as YAMLMap;
  }, document.contents as YAMLMap);
}

/** The key as the file spells it. */
function keyIn(holder: unknown, step: string | number): unknown {
  if (!isMap(holder)) return step;
  const keys = holder.items.map(({ key }) => (isScalar(key) ? key.value : key));
  return keys.find((key) => asTyped(String(key)) === asTyped(String(step))) ?? step;
}

/** Any other item stays as it is written, even one that names no upgrade. */
function upgradesAfter(source: ArmySource, { path, name, times }: ArmyChange & { kind: "upgrade" }): Json[] {
  const file = readArmyFile(source.text, source.file);
  const lines = allLines(draftOf(file, source.rules.program).line);
  const { wishes = [] } =
    lines.find((line) => asTyped(pathText(line.path)) === asTyped(pathText(path))) ?? {};
  const changed = wishes.filter(({ upgrade, written }) => (upgrade?.name ?? written) === name);
  const places = changed.map((wish) => Number(wish.path.at(-1)) || 0);
  const document = unshared(file.data.document);
  const holder = opened(document, path, {});
  const items = [
    (holder.get(keyIn(holder, "upgrades"), true) as Node | undefined)?.toJS(document) ?? [],
  ].flat() as Json[];
  const item = (changed[0]?.written ?? asWritten(name)) + (times > 1 ? ` x${times}` : "");
  return items
    .filter((_, at) => !places.includes(at))
    .toSpliced(places[0] ?? items.length, 0, ...(times > 0 ? [item] : []));
}

/** The army's text with a change made. */
export function changeArmy(source: ArmySource, change: ArmyChange): string {
  if (change.kind === "upgrade") {
    const [path, value] = [[...change.path, "upgrades"], upgradesAfter(source, change)];
    return changeArmy(source, value.length > 0 ? { kind: "set", path, value } : { kind: "remove", path });
  }
  const document = unshared(readArmyFile(source.text, source.file).data.document);
  if (change.kind === "add") {
    const list = opened(document, change.list, []);
    if (list.items.length === 0) list.flow = false;
    list.add(laidOut(document.createNode(change.item)) as never);
    return textOf(document);
  }
  const holder = opened(document, change.path.slice(0, -1), {});
  const key = keyIn(holder, change.path.at(-1) ?? "");
  if (change.kind === "remove") holder.delete(key);
  else
    holder.set(
      key,
      isObject(change.value) || Array.isArray(change.value)
        ? laidOut(document.createNode(change.value))
        : change.value,
    );
  return textOf(document);
}
