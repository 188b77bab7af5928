import { contains, hasSecrets, rewrite, type CodeNode, type Program } from "../../../runtime/core/index.js";
import { withSecretDrawsMarked } from "./dealing.js";
import { withHandsCounted } from "./drawn-fields.js";
import { withDecksFaceDown } from "./face-down.js";

export function withSecretsMarked(program: Program): Program {
  const { schema, rules, sequence } = program;
  const mayDrawInSecret =
    sequence && hasSecrets(schema) && contains([rules, sequence.body], ({ kind }) => kind === "draw");
  return mayDrawInSecret
    ? withHandsCounted(withDecksFaceDown(withFieldsMarked(withSecretDrawsMarked(program))))
    : withFieldsMarked(program);
}

/** Marks every use of a secret field, so that a trace knows whose eyes its working is for. */
function withFieldsMarked(program: Program): Program {
  const {
    schema: { records },
    rules,
    sequence,
  } = program;
  const secrets = new Map(
    records.flatMap(({ name, fields }) =>
      fields.flatMap((field) => (field.hidden ? [[`${name}.${field.name}`, field.hidden] as const] : [])),
    ),
  );
  if (secrets.size === 0) return program;
  const mark = (node: CodeNode): CodeNode => {
    if ((node.kind !== "field" && node.kind !== "set") || node.of.type.kind !== "record") return node;
    const hidden = secrets.get(`${node.of.type.name}.${node.kind === "set" ? node.field : node.name}`);
    return hidden ? { ...node, hidden } : node;
  };
  return {
    ...program,
    rules: rewrite(rules, mark),
    ...(sequence && { sequence: { ...sequence, body: rewrite(sequence.body, mark) } }),
  };
}
