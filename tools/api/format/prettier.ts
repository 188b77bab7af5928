// The formatter as a prettier plugin. It also formats ```grog blocks in Markdown.
import { doc, type Parser, type Printer, type SupportLanguage } from "prettier";
import { formatRules } from "./format.js";

interface LaidOut {
  readonly text: string;
}

function parse(written: string): LaidOut {
  const { text, problems } = formatRules(written);
  const [problem] = problems;
  if (!problem) return { text };
  const { message, line, column } = problem;
  throw Object.assign(new SyntaxError(`${message} (${line}:${column})`), {
    loc: { start: { line, column } },
  });
}

export const languages: SupportLanguage[] = [
  {
    name: "Grognard",
    parsers: ["grog"],
    extensions: [".grog"],
    aliases: ["grog"],
    vscodeLanguageIds: ["grog"],
  },
];

export const parsers: Record<"grog", Parser<LaidOut>> = {
  grog: { parse, astFormat: "grog", locStart: () => 0, locEnd: ({ text }) => text.length },
};

export const printers: Record<"grog", Printer<LaidOut>> = {
  grog: { print: ({ node }) => doc.builders.join(doc.builders.hardline, node.text.split("\n")) },
};
