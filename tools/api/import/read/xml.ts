// XML as a plain tree, in which each element knows its place.
import sax from "sax";
import { LIMITS } from "../../../../runtime/core/index.js";
import { Failure } from "../../input/failure.js";

export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Element extends Place {
  readonly tag: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: Element[];
  text: string;
}

export function refusal(
  code: string,
  { file, line, column }: Place,
  message: string,
  hint?: string,
): Failure {
  const place = line === undefined ? { file } : { file, line, column: column ?? 1 };
  return new Failure([{ severity: "error", code, message, ...(hint && { hint }), ...place }]);
}

export const GET_IT_AGAIN = "Download it again, or save it again from the program that made it.";

export function parseXml(text: string, file: string): Element {
  const parser = sax.parser(true);
  const top: Element = { file, tag: "", attributes: {}, children: [], text: "" };
  const open = [top];
  const here = (): Required<Place> => ({ file, line: parser.line + 1, column: Math.max(parser.column, 1) });
  let isAtEnd = false;
  parser.onerror = ({ message }) => {
    const inside = open.at(-1)?.tag;
    const fault = isAtEnd
      ? `is cut short${inside ? `: it ends inside <${inside}>` : ""}`
      : `is not sound XML: ${message.split("\n")[0]?.toLowerCase().replace(/\.$/, "")}`;
    throw refusal("bad-import", here(), `This file ${fault}.`, GET_IT_AGAIN);
  };
  parser.ondoctype = (declaration) => {
    if (!declaration.includes("<!ENTITY")) return;
    const line = text.slice(0, text.indexOf("<!ENTITY")).split("\n").length;
    const hint = "BattleScribe writes none, and they can grow without end or name other files.";
    throw refusal("bad-import", { file, line }, "This file declares XML entities, which are refused.", hint);
  };
  parser.onopentag = ({ name, attributes }) => {
    if (open.length > LIMITS.dataNesting)
      throw refusal("limit", here(), `Elements may be nested up to ${LIMITS.dataNesting} deep.`);
    if (open.length === 1 && top.children.length > 0)
      throw refusal("bad-import", here(), "This file holds more than one document.", GET_IT_AGAIN);
    const element: Element = {
      file,
      line: parser.line + 1,
      tag: name.slice(name.indexOf(":") + 1),
      attributes: attributes as Record<string, string>,
      children: [],
      text: "",
    };
    open.at(-1)?.children.push(element);
    open.push(element);
  };
  parser.onclosetag = () => open.pop();
  parser.ontext = parser.oncdata = (piece) => {
    const element = open.at(-1);
    if (element?.children.length === 0) element.text += piece;
  };
  parser.write(text);
  isAtEnd = true;
  parser.close();
  const [root] = top.children;
  if (!root) throw refusal("bad-import", { file }, "This file is empty.", GET_IT_AGAIN);
  return root;
}

/** What the lists of these names hold. BattleScribe puts every child in such a list. */
export function listed(element: Element, ...lists: string[]): Element[] {
  return element.children.flatMap(({ tag, children }) => (lists.includes(tag) ? children : []));
}

export function* everythingIn(element: Element): Generator<Element> {
  const waiting = [element];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next;
    for (const child of next.children.toReversed()) waiting.push(child);
  }
}

/** On one line, as a cell or a sentence has to be. */
export function tidy(text = ""): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

export function nameOf({ attributes }: Element): string {
  return tidy(attributes["name"]);
}

export function textOf(element: Element, child: string): string {
  return tidy(element.children.find(({ tag }) => tag === child)?.text);
}

export function isSet({ attributes }: Element, flag: string): boolean {
  return /^\s*(true|1)\s*$/i.test(attributes[flag] ?? "");
}

export function numberOf(element: Element, attribute: string, usual: number): number {
  const written = element.attributes[attribute]?.trim();
  if (written === undefined) return usual;
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i.test(written)) return Number(written);
  const message = `The ${attribute} of this ${element.tag} is "${written}", which is not a number.`;
  throw refusal("bad-import", element, message, "Write it in figures, with a dot for decimals.");
}
