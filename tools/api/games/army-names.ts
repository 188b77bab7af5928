import { resolvePath } from "../../../compiler/resolve/paths.js";
import { asTyped, isObject } from "../../../runtime/core/index.js";

/** This tells a file from a value for a field of the side that is also called `army`. */
export function isArmyPath(written: unknown): written is string {
  return typeof written === "string" && /\.(ya?ml|json)(\.txt)?$/i.test(written);
}

export function armyPathFrom(scenario: string, written: string): string {
  return resolvePath(scenario.replaceAll("\\", "/"), written);
}

/** The army files that a scenario's sides name. */
export function armiesNamedIn(scenario: unknown, file: string): string[] {
  const sides: unknown[] = isObject(scenario) && Array.isArray(scenario["sides"]) ? scenario["sides"] : [];
  return sides
    .flatMap((side) => Object.entries(isObject(side) ? side : {}))
    .flatMap(([key, value]) =>
      asTyped(key) === "army" && isArmyPath(value) ? [armyPathFrom(file, value)] : [],
    );
}
