// YAML, JSON and zip files. Their libraries are slow to load, so they have an entry of their own.
export { fromBase64Url, packed, toBase64Url, unpacked, unzipped, zipped } from "./input/archives.js";
export { readData } from "./input/data.js";
