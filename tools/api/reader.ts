// Reports and the tools' other sentences, in a reader's language.
export { inReadersLanguage, sayIn } from "./input/reader.js";
