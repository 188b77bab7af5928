import { InputError } from "../errors/errors.js";
import type { Program } from "./program.js";

/** Goes up when a program may hold something that an earlier runtime would misread. */
export const PROGRAM_VERSION = 1;

/** A program from its JSON. One with no version is of the first, as the modules of release 0.1 embed it. */
export function readProgram(json: string): Program {
  const program = { version: 1, ...(JSON.parse(json) as Omit<Program, "version">) };
  if (program.version <= PROGRAM_VERSION) return program;
  const message = `these rules were built as a program of version ${program.version}, and this Grognard reads up to version ${PROGRAM_VERSION}; update Grognard, or build them again`;
  throw new InputError([{ path: "version", message }]);
}
