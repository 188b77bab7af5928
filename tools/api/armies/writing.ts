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
  type YAMLSeq,
} from "yaml";
import { asTyped } from "../../../runtime/core/index.js";
import { ARMY_VERSION, readArmyFile } from "./file.js";
import { allLines, pathText, type Line } from "./lines.js";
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
  // Left bare, a curly quotation mark would be read as one that a word processor has put for a straight one.
  visit(document, {
    Scalar(_, node) {
      if (node.source === undefined && /[“„«‘]/.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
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
      copies.set(node, inPlaceOf(node, (node as Node).toJS(document, { maxAliasCount: -1 }), document));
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

/** The comments on a field stay with its holder. Of an entry's, only that above it stays, as it may head those below. */
function takeOut(holder: YAMLMap | YAMLSeq, key: unknown): void {
  const joined = (...comments: (string | null | undefined)[]): string | null =>
    comments.filter(Boolean).join("\n") || null;
  if (isSeq(holder)) {
    const [gone, next] = holder.items.slice(key as number) as (Node | undefined)[];
    if (next) next.commentBefore = joined(gone?.commentBefore, next.commentBefore);
    else holder.comment = joined(gone?.commentBefore, holder.comment);
  } else {
    const pair = holder.items.find((each) => (isScalar(each.key) ? each.key.value : each.key) === key);
    const comments = [pair?.key, pair?.value]
      .filter(isNode)
      .flatMap((node) => [node.commentBefore, node.comment]);
    holder.commentBefore = joined(holder.commentBefore, ...comments);
  }
  holder.delete(key);
}

function lineAt({ text, file, rules }: ArmySource, path: ArmyPath): Line | undefined {
  const lines = allLines(draftOf(readArmyFile(text, file), rules.program).line);
  return lines.find((line) => asTyped(pathText(line.path)) === asTyped(pathText(path)));
}

/** Any other item stays as it is written, even one that names no upgrade. */
function setUpgrade(
  document: Document,
  source: ArmySource,
  { path, name, times }: ArmyChange & { kind: "upgrade" },
): void {
  const { wishes = [] } = lineAt(source, path) ?? {};
  const changed = wishes.filter(({ upgrade, written }) => (upgrade?.name ?? written) === name);
  const places = changed.map((wish) => Number(wish.path.at(-1)) || 0);
  const holder = opened(document, path, {});
  const key = keyIn(holder, "upgrades");
  const node = holder.get(key, true) as Node | undefined;
  const list = isSeq(node)
    ? node
    : (inPlaceOf(node, [node?.toJS(document) ?? []].flat(), document) as YAMLSeq);
  holder.set(key, list);
  const item = (changed[0]?.written ?? asWritten(name)) + (times > 1 ? ` x${times}` : "");
  if (times > 0) {
    const place = places.shift() ?? list.items.length;
    list.items[place] = inPlaceOf(list.items[place] as Node | undefined, item, document);
  }
  for (const place of places.toReversed()) takeOut(list, place);
  if (list.items.length === 0) takeOut(holder, key);
}

function make(change: ArmyChange, document: Document, source: ArmySource): void {
  if (change.kind === "upgrade") return setUpgrade(document, source, change);
  if (change.kind === "add") {
    const list = opened(document, change.list, []);
    if (list.items.length === 0) list.flow = false;
    return list.add(laidOut(document.createNode(change.item)) as never);
  }
  const holder = opened(document, change.path.slice(0, -1), {});
  const key = keyIn(holder, change.path.at(-1) ?? "");
  const counted = key === "copies" ? lineAt(source, change.path.slice(0, -1))?.countedName : undefined;
  if (counted !== undefined) holder.set(keyIn(holder, "is"), counted);
  if (change.kind === "remove") takeOut(holder, key);
  else holder.set(key, inPlaceOf(holder.get(key, true), change.value, document));
}

/** The army's text with a change made. */
export function changeArmy(source: ArmySource, change: ArmyChange): string {
  const document = unshared(readArmyFile(source.text, source.file).data.document);
  make(change, document, source);
  return /\.json$/i.test(source.file) ? `${JSON.stringify(document, null, 2)}\n` : textOf(document);
}
