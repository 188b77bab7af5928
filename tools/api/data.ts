// YAML, JSON and zip files. Their libraries are slow to load, so they have an entry of their own.
export { packed, unpacked, unzipped, zipped } from "./input/archives.js";
export { readData } from "./input/data.js";
