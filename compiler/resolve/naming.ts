/** `fire_power` becomes `firePower`. */
export function camelCase(name: string): string {
  const joined = name.replace(/(?<=[^_])[_.]+(\p{L})/gu, (_, letter: string) => letter.toUpperCase());
  return joined.replace(/[^\p{ID_Continue}]/gu, "_").replace(/^(?=[^\p{ID_Start}_])/u, "_");
}

export function pascalCase(name: string): string {
  return camelCase(name).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** `fire_power` becomes `FIRE_POWER`. */
export function constantCase(name: string): string {
  return camelCase(name)
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})/gu, "_")
    .toUpperCase();
}
