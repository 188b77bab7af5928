// Unpacks a zip within limits. The library is handed in, so that a caller may put off loading it.
import type * as Fflate from "fflate";

type Limit = "bytesInAFile" | "bytes" | "files";

export class TooLarge extends RangeError {
  constructor(
    readonly limit: Limit,
    readonly file: string,
  ) {
    super("too large");
  }
}

/** What may still be unpacked. Several zips may share one. */
export class Room {
  private bytes = 0;
  private files = 0;

  constructor(private readonly limits: Readonly<Partial<Record<Limit, number>> & { bytes: number }>) {}

  take(file: string, size: number): void {
    const { bytes, bytesInAFile = Infinity, files = Infinity } = this.limits;
    if (size > bytesInAFile) throw new TooLarge("bytesInAFile", file);
    if ((this.bytes += size) > bytes) throw new TooLarge("bytes", file);
    if (++this.files > files) throw new TooLarge("files", file);
  }
}

/** Each size is counted before its file is unpacked, and nothing grows past the size that it declares. */
export function unzippedWith(
  { unzipSync }: Pick<typeof Fflate, "unzipSync">,
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
  room: Room,
): [path: string, bytes: Uint8Array][] {
  const filter = ({ name, size, originalSize }: Fflate.UnzipFileInfo): boolean => {
    if (!isWanted(name)) return false;
    // A file that is only stored comes out at its packed size, whatever it declares.
    room.take(name, Math.max(size, originalSize));
    return true;
  };
  return Object.entries(unzipSync(zip, { filter }));
}
