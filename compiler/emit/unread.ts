// A rule need not read all that it is given, and a value may serve only its explanation. A strict tsc wants that said.
import { ts } from "ts-morph";

type Declaration = ts.ParameterDeclaration | ts.VariableDeclaration;

function declarationsIn(scope: ts.Node): readonly Declaration[] {
  if (ts.isFunctionDeclaration(scope) || ts.isArrowFunction(scope)) return scope.parameters;
  if (ts.isForOfStatement(scope)) return (scope.initializer as ts.VariableDeclarationList).declarations;
  if (!ts.isBlock(scope) && !ts.isSourceFile(scope)) return [];
  return scope.statements.flatMap((statement) =>
    ts.isVariableStatement(statement) && !statement.modifiers ? statement.declarationList.declarations : [],
  );
}

function isRead(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken)
    return parent.left !== name;
  return ts.isShorthandPropertyAssignment(parent) || (parent as ts.NamedDeclaration).name !== name;
}

/** An unread parameter or loop variable gets a `_` before it, and an unread local a `void` after it. */
export function withUnreadMarked(file: ts.SourceFile): string {
  const lastRead = new Map<string, number>();
  const insertions: [offset: number, text: string][] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && isRead(node)) lastRead.set(node.text, node.end);
    node.forEachChild(visit);
    for (const { name, parent } of declarationsIn(node)) {
      const { text } = name as ts.Identifier;
      if ((lastRead.get(text) ?? 0) > node.pos) continue;
      if (ts.isVariableStatement(parent.parent)) insertions.push([parent.parent.end, `\nvoid ${text};`]);
      else if (!text.startsWith("_")) insertions.push([name.getStart(), freePrefix(text, file)]);
    }
  };
  visit(file);
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [offset, put]) => text.slice(0, offset) + put + text.slice(offset), file.text);
}

function freePrefix(name: string, file: ts.SourceFile): string {
  let prefix = "_";
  while (file.text.includes(` ${prefix}${name}`) || file.text.includes(`(${prefix}${name}`)) prefix += "_";
  return prefix;
}
