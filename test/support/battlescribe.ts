// Small BattleScribe files of our own. An element is its tag, its attributes and its children, which are put in their lists.
const escaped = (text) => String(text).replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const listOf = (tag) => (tag.endsWith("y") ? `${tag.slice(0, -1)}ies` : `${tag}s`);

export function node(tag, attributes = {}, ...children) {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}="${escaped(value)}"`,
  );
  const inside = children
    .flat()
    .map((child) =>
      child.list ? `\n<${child.list}>${child.xml}</${child.list}>` : (child.xml ?? escaped(child)),
    );
  return { list: listOf(tag), xml: `<${tag}${written.join("")}>${inside.join("")}</${tag}>` };
}

export const shared = (...nodes) =>
  nodes.map(({ list, xml }) => ({ list: `shared${list[0].toUpperCase()}${list.slice(1)}`, xml }));

export const profile = (typeName, name, cells, ...more) =>
  node(
    "profile",
    { id: name, name, typeName },
    Object.entries(cells).map(([name, text]) => node("characteristic", { name, typeId: name }, text)),
    ...more,
  );
export const rule = (name, text) =>
  node("rule", { id: name, name }, { xml: node("description", {}, text).xml });
export const cost = (value, name = "pts") => node("cost", { name, typeId: name, value });
export const limit = (type, value, scope = "parent") =>
  node("constraint", { id: `${type}-${value}`, type, value, scope, field: "selections" });
export const exactly = (count) => [limit("min", count), limit("max", count)];
export const entry = (type, name, ...children) =>
  node("selectionEntry", { id: `e-${name}`, name, type }, ...children);
export const group = (name, usual, ...children) =>
  node("selectionEntryGroup", { id: `e-${name}`, name, defaultSelectionEntryId: usual }, ...children);
export const link = (name, ...children) =>
  node("entryLink", { id: `l-${name}`, name, targetId: `e-${name}` }, ...children);
export const info = (name, ...children) => node("infoLink", { name, targetId: name }, ...children);
export const pick = (type, name, number, ...children) =>
  node("selection", { name, type, number }, ...children);

const document = (...parts) => `<?xml version="1.0" encoding="UTF-8"?>\n${node(...parts).xml}\n`;
export const system = (...children) => document("gameSystem", { id: "game", name: "Marsh War" }, ...children);
export const catalogue = (name, ...children) =>
  document("catalogue", { id: name, name, gameSystemId: "game" }, ...children);
export const roster = (name, ...children) =>
  document("roster", { name, gameSystemId: "game", gameSystemName: "Marsh War" }, ...children);
