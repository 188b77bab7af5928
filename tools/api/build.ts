// Compiling a program to a module.
export { emitFiles, emitModule } from "../../compiler/emit/module.js";
export { declarationsOf } from "./modules/declarations.js";
export { sourceMapOf } from "./modules/source-map.js";
