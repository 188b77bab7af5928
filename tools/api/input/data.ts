// YAML and JSON, as people write them.
import { isAlias, isCollection, isPair, parseDocument, visit, type Document } from "yaml";
import { Source } from "../../../grammar/text/source.js";
import { LIMITS, said, type Phrase } from "../../../runtime/core/index.js";
import { Failure, reportSaying } from "./failure.js";
import { plainLetters, plainMarks, roughlyYaml } from "./typing.js";

const TAB_WIDTHS = [2, 4, 8];

export interface Data {
  readonly value: unknown;
  /** The text that was read, which has the same lines as the file, and its tree. */
  readonly source: Source;
  readonly document: Document;
  readonly root: unknown;
}

function failureAt(source: Source, offset: number, message: Phrase, hint?: Phrase): Failure {
  const place = source.position(offset);
  const report = reportSaying("error", "bad-input", message, hint);
  return new Failure([{ ...report, file: source.path, ...place, excerpt: source.lineText(place.line) }]);
}

/** The parser gives its reasons only in English, so the French says more around them. */
const unreadable = (reason: string): Phrase => ({ text: "{reason}.", values: { reason }, parts: {} });

/** The parser would overflow its stack, slowly. Brackets in text count too, which is harmless at this depth. */
function requireShallow(source: Source): void {
  let depth = 0;
  for (const { 0: mark, index } of source.text.matchAll(/[[\]{}]|^[ -]{400}/gm)) {
    depth = mark.length > 1 ? Infinity : Math.max(0, depth + ("[{".includes(mark) ? 1 : -1));
    if (depth > LIMITS.dataNesting)
      throw failureAt(source, index, said`This is nested more than ${LIMITS.dataNesting} deep.`);
  }
}

/** Counts each alias as often as it would be read, without reading any twice. */
function requireFewAliases(document: Document, source: Source): void {
  const anchored = new Map<string, { aliases: number; values: number }>();
  const total = { aliases: 0, values: 0 };
  const count = (node: unknown): void => {
    if (isPair(node)) return [node.key, node.value].forEach(count);
    const { anchor } = (node ?? {}) as { anchor?: string };
    const before = { ...total };
    if (anchor) anchored.set(anchor, { aliases: Infinity, values: 0 });
    const repeated = isAlias(node) ? anchored.get(node.source) : undefined;
    total.aliases += repeated ? 1 + repeated.aliases : 0;
    total.values += repeated?.values ?? 1;
    if (isAlias(node) && (total.aliases > LIMITS.aliases || total.values > LIMITS.valuesInData))
      throw failureAt(
        source,
        node.range?.[0] ?? 0,
        said`Written out, this would pass the limit of ${LIMITS.aliases} aliases or ${LIMITS.valuesInData} values.`,
      );
    if (isCollection(node)) node.items.forEach(count);
    if (anchor)
      anchored.set(anchor, { aliases: total.aliases - before.aliases, values: total.values - before.values });
  };
  count(document.contents);
}

/** Inside a block text, or a quoted one of several lines, slashes, dashes and quotes are the author's own. */
function withPlainMarks(written: Source): Source {
  const { path, text } = written;
  if (plainMarks(text) === text) return written;
  const rough = new Source(path, roughlyYaml(text));
  requireShallow(rough);
  let [tidied, done] = ["", 0];
  visit(parseDocument(rough.text, { prettyErrors: false, uniqueKeys: false }), {
    Scalar(_, { type, range }) {
      const [start = 0, end = 0] = range ?? [];
      const own = text.slice(start, end);
      if (type === "PLAIN" || start < done || !own.includes("\n")) return;
      tidied += plainMarks(text.slice(done, start)) + own;
      done = end;
    },
  });
  return new Source(path, tidied + plainMarks(text.slice(done)));
}

function read(written: Source): Data {
  const source = withPlainMarks(written);
  requireShallow(source);
  const document = parseDocument(source.text, { prettyErrors: false, merge: true, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw failureAt(source, error.pos[0], unreadable(error.message.replace(/; please use.*/, "")));
  requireFewAliases(document, source);
  // As a number, a name such as 007 or 1.10 would lose digits. Whatever wants a number reads it from text too.
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
    },
  });
  try {
    return {
      value: document.toJS({ maxAliasCount: -1 }) as unknown,
      source,
      document,
      root: document.contents,
    };
  } catch (cause) {
    throw failureAt(source, 0, unreadable((cause as Error).message));
  }
}

/** YAML has no tabs. They are taken for spaces if every usual width that fits gives the same, or if nothing else indents. */
function readWithTabs(text: string, file: string): Data {
  const indents = text.match(/^[ \t]+(?=\S)/gm) ?? [];
  const readings: Data[] = [];
  let failure: unknown;
  for (const width of TAB_WIDTHS) {
    const spaces = (indent: string): string =>
      [...indent].reduce(
        (so, letter) =>
          so.padEnd(letter === "\t" ? (Math.floor(so.length / width) + 1) * width : so.length + 1),
        "",
      );
    try {
      readings.push(
        read(
          new Source(
            file,
            text
              .replace(/^[ \t]+/gm, spaces)
              .replace(/^( *)-\t/gm, (_, indent: string) => `${indent}-`.padEnd(indent.length + width)),
          ),
        ),
      );
    } catch (error) {
      failure ??= error;
    }
  }
  const [first] = readings;
  if (!first) throw failure;
  const agree = readings.every(({ value }) => JSON.stringify(value) === JSON.stringify(first.value));
  if (agree || !indents.some((indent) => indent.includes(" "))) return first;
  throw failureAt(
    new Source(file, text),
    text.search(/^ *\t/m),
    said`This is indented with both tabs and spaces, and what it says depends on how wide a tab is.`,
    said`Indent it with spaces alone.`,
  );
}

/** JSON is YAML too. */
export function readData(written: string, file: string): Data {
  if (written.length > LIMITS.dataLetters)
    throw new Failure([
      {
        ...reportSaying("error", "bad-input", said`This is past the limit of ${LIMITS.dataLetters} letters.`),
        file,
      },
    ]);
  const text = plainLetters(written);
  return /^ *\t/m.test(text) ? readWithTabs(text, file) : read(new Source(file, text));
}
