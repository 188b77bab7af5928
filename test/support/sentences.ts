// Finds the sentences that the source can show to a player.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const FOLDERS = [
  "runtime",
  "compiler/lower",
  "tools/api",
  "tools/cli",
  "tools/files",
  "tools/workbench/engine",
];

/** These speak only to a programmer who embeds a module or to an author about an example, or pass on what they are given. */
const NOT_FOR_PLAYERS = /codec\/given|program\/version|lower\/base|odds\/(examples|chance)/;

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
const isCallTo = (node, name) =>
  (ts.isCallExpression(node) || ts.isNewExpression(node)) && node.expression.getText() === name;
const property = (node, name) => node.properties.find((each) => each.name?.getText() === name);

function textOf(template) {
  if (!ts.isTemplateExpression(template)) return template.text;
  const pieces = template.templateSpans.map(({ literal }, index) => `{${index + 1}}${literal.text}`);
  return template.head.text + pieces.join("");
}

/** The bare texts that a message may be. A name is followed to its declaration. */
function bareTexts(node) {
  if (!node) return [];
  if (isText(node)) return [node];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(bareTexts);
  for (let scope = ts.isIdentifier(node) && node.parent; scope; scope = scope.parent) {
    const declared = [
      ...(scope.parameters ?? []),
      ...(scope.statements ?? []).flatMap((each) => each.declarationList?.declarations ?? []),
    ].find(({ name }) => name.getText() === node.text);
    if (declared) return declared.type?.getText() === "string" ? [declared] : bareTexts(declared.initializer);
  }
  return [];
}

/** `sentences` need French. `untranslatable` are messages that are put together as plain text, and so can have none. */
export function sentencesIn(path, source) {
  const found = { sentences: [], untranslatable: [] };
  const message = (node) => {
    for (const text of bareTexts(node))
      if (ts.isStringLiteralLike(text)) found.sentences.push(text.text);
      else found.untranslatable.push(`${path}: ${text.getText()}`);
  };
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "said")
      found.sentences.push(textOf(node.template));
    if (isCallTo(node, "RuleError") && node.arguments[0].getText() !== '"expectation"')
      message(node.arguments[1]);
    if (isCallTo(node, "build.plainMessage") && ts.isStringLiteral(node.arguments[0]))
      message(node.arguments[0]);
    if (ts.isObjectLiteralExpression(node)) {
      if (property(node, "values") && property(node, "text")?.initializer)
        message(property(node, "text").initializer);
      if (property(node, "path") && property(node, "message") && !path.endsWith("errors/errors.ts"))
        found.untranslatable.push(`${path}: ${node.getText()}`);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return {
    ...found,
    sentences: found.sentences.filter((text) => /\p{L}|:/u.test(text.replace(/\{\w+\}/g, ""))),
  };
}

export function allSentences() {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  return paths
    .filter((path) => path.endsWith(".ts") && !NOT_FOR_PLAYERS.test(path))
    .map((path) => ({ path, source: readFileSync(path, "utf8") }))
    .filter(({ source }) => /said`|Error\(|plainMessage|values|path/.test(source))
    .map(({ path, source }) => ({ path, ...sentencesIn(path, source) }));
}
