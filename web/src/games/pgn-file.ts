const maxMegabytes = 4;

/** For a file picker: the server unpacks these. */
export const packedTypes = ".zip,.7z,.tar,.tgz,.txz,.gz,.bz2,.xz,.zst";

/** A name for a file's collection: "league" from "league.pgn.xz". */
export function nameFromFile(file: File): string {
  return file.name.replace(/(\.(pgn|epd|csv|tsv|jsonl|tar))?\.\w+$/i, "").slice(0, 60);
}

/** A file's bytes in Base64. The server turns them into text, as it does for the command line. */
export async function readPgnFile(file: File): Promise<string> {
  if (file.size === 0) throw new Error(`The file ${file.name} is empty.`);
  if (file.size > maxMegabytes * 2 ** 20)
    throw new Error(`The file ${file.name} is over ${maxMegabytes} MB. Upload it in parts.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
