// Files and zips become documents, which are sorted by the game that they belong to.
import { LIMITS } from "../../../../runtime/core/index.js";
import { unzipped } from "../../input/archives.js";
import { decodeText } from "../../input/encodings.js";
import type { Failure } from "../../input/failure.js";
import { Room, TooLarge } from "../../input/unzipping.js";
import type { SkipList } from "./skipped.js";
import { GET_IT_AGAIN, nameOf, numberOf, parseXml, refusal, tidy, type Element } from "./xml.js";

export interface GivenFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Game {
  readonly title: string;
  /** The system first, if it was given, and then the catalogues. */
  readonly books: readonly Element[];
  readonly rosters: readonly Element[];
}

const MEGABYTE = 1_000_000;
const MOST_IN_A_FILE = 20 * MEGABYTE;
const MOST_IN_ALL = 50 * MEGABYTE;
/** A zip of a game's files may hold .catz files, which are zips themselves. */
const MOST_ZIPS_DEEP = 2;
const ROOTS = ["gameSystem", "catalogue", "roster"];
const FEWER = "Import the game system with only the catalogues that you need.";
const KINDS_OF_FILE = "It takes .gst, .cat and .ros files, their zipped forms, and zips of those.";

export const isImportable = (name: string): boolean =>
  /(^|[\\/])[^.\\/][^\\/]*\.(gst|cat|ros)z?$/i.test(name);

function pastLimit({ limit }: TooLarge, file: string): Failure {
  if (limit === "bytesInAFile")
    return refusal("limit", { file }, `A file may hold up to ${MOST_IN_A_FILE / MEGABYTE} MB, unpacked.`);
  const most = limit === "bytes" ? `${MOST_IN_ALL / MEGABYTE} MB, unpacked` : `${LIMITS.files} files`;
  return refusal("limit", { file }, `An import may read up to ${most}.`, FEWER);
}

class Unpacker {
  private readonly room = new Room({ bytesInAFile: MOST_IN_A_FILE, bytes: MOST_IN_ALL, files: LIMITS.files });

  constructor(private readonly skipped: SkipList) {}

  private count(file: string, size: number): void {
    try {
      this.room.take(file, size);
    } catch (error) {
      throw error instanceof TooLarge ? pastLimit(error, file) : error;
    }
  }

  private unzip({ path, bytes }: GivenFile): GivenFile[] {
    // A .rosz holds one file, which some programs name without its ending.
    const holdsOne = /\.(gst|cat|ros)z$/i.test(path);
    const isWanted = (name: string): boolean => {
      if (/\/$|(^|\/)(\.[^./]|__MACOSX\/)/.test(name)) return false;
      if (isImportable(name) || (holdsOne && !/\.(?!xml$)[a-z]{2,4}$/i.test(name))) return true;
      this.skipped.add(`${path}/${name}`, "It is not a game system, a catalogue or a roster.");
      return false;
    };
    try {
      return unzipped(bytes, isWanted, this.room).map(([name, bytes]) => ({
        path: `${path}/${name}`,
        bytes,
      }));
    } catch (error) {
      if (error instanceof TooLarge) throw pastLimit(error, `${path}/${error.file}`);
      const message = "This zip cannot be unpacked: it is cut short, damaged or locked with a password.";
      throw refusal("bad-import", { file: path }, message, GET_IT_AGAIN);
    }
  }

  unpack(given: GivenFile, depth = 0): GivenFile[] {
    const { path: file, bytes } = given;
    if (depth === 0) this.count(file, bytes.length);
    if (String.fromCharCode(...bytes.subarray(0, 2)) !== "PK") return [given];
    if (depth === MOST_ZIPS_DEEP)
      throw refusal("limit", { file }, `Zips may be nested up to ${MOST_ZIPS_DEEP} deep.`);
    const files = this.unzip(given);
    if (files.length === 0)
      throw refusal("bad-import", { file }, "This zip holds nothing to import.", KINDS_OF_FILE);
    return files.flatMap((each) => this.unpack(each, depth + 1));
  }
}

/** A byte order mark comes before the declaration, and outranks it. */
function textOf({ path: file, bytes }: GivenFile): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const [, label] = /^<\?xml\s[^>]*?\bencoding\s*=\s*["']([\w.:-]+)["']/.exec(start) ?? [];
  if (label === undefined) return decodeText(bytes);
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // Unless it streams, Node may take Windows-1252 for Latin-1.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (text.startsWith("<?xml")) return text;
  } catch {
    // An unknown encoding and a wrong one are mended in the same way.
  }
  throw refusal(
    "bad-import",
    { file },
    `This file says that its encoding is ${label}, but it cannot be read as that.`,
    'Save it as UTF-8, with encoding="UTF-8" in its first line.',
  );
}

function documentOf(given: GivenFile): Element {
  const [file, text] = [given.path, textOf(given)];
  if (/^\s*[^\s<]/.test(text))
    throw refusal("bad-import", { file }, "This file is not BattleScribe's XML.", KINDS_OF_FILE);
  const root = parseXml(text, file);
  // Version 1 has other elements, and would come out with no units and no costs.
  if (/^[01]\./.test(root.attributes["battleScribeVersion"] ?? ""))
    throw refusal(
      "bad-import",
      root,
      "This file is from BattleScribe 1, whose format is not read.",
      "Open it in BattleScribe 2 or its data editor, and save it again.",
    );
  if (ROOTS.includes(root.tag)) return root;
  const message = `This file holds <${root.tag}>, and not a game system, a catalogue or a roster.`;
  const isPage = root.tag.toLowerCase() === "html";
  throw refusal("bad-import", root, message, isPage ? "Download the raw file, not its page." : KINDS_OF_FILE);
}

/** A folder often has both a .cat and its .catz, or an old copy. */
function latestOf(books: readonly Element[], skipped: SkipList): Element[] {
  const latest = new Map<string, Element>();
  for (const book of books) {
    const key = book.tag === "gameSystem" ? "" : `${book.attributes["id"]} ${nameOf(book)}`;
    const other = latest.get(key);
    const isLater = !other || numberOf(book, "revision", 0) > numberOf(other, "revision", 0);
    if (isLater) latest.set(key, book);
    if (other)
      skipped.element(isLater ? other : book, "Another file has the same revision of it, or a later one.");
  }
  return [...latest.values()];
}

export function readGames(files: readonly GivenFile[], skipped: SkipList): Game[] {
  const unpacker = new Unpacker(skipped);
  const documents = files.flatMap((file) => unpacker.unpack(file)).map(documentOf);
  const gameOf = ({ tag, attributes }: Element): string | undefined =>
    attributes[tag === "gameSystem" ? "id" : "gameSystemId"];
  return [...new Set(documents.map(gameOf))].map((game) => {
    const all = (tag: string): Element[] =>
      documents.filter((each) => each.tag === tag && gameOf(each) === game);
    const [books, rosters] = [latestOf([...all("gameSystem"), ...all("catalogue")], skipped), all("roster")];
    const titles = [
      ...books.filter(({ tag }) => tag === "gameSystem").map(nameOf),
      ...rosters.map(({ attributes }) => tidy(attributes["gameSystemName"])),
      ...[...books, ...rosters].map(nameOf),
    ];
    return { title: titles.find(Boolean) ?? "Imported game", books, rosters };
  });
}
