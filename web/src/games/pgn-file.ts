// The server takes less, and says so. This only keeps a huge file from freezing the page.
const maxMegabytes = 16;

/** A PGN file's text. Old programs write Windows-1252, and Windows editors UTF-16. */
export async function readPgnFile(file: File): Promise<string> {
  if (file.size > maxMegabytes * 2 ** 20)
    throw new Error(`The file ${file.name} is over ${maxMegabytes} MB. Upload it in parts.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.includes(0))
    throw new Error(`The file ${file.name} is not text. If it is an archive, unpack it first.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
