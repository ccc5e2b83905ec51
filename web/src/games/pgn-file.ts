import { t } from "../words/words";

const maxMegabytes = 4;

/** A name for a file's collection: "league" from "league.pgn.xz". */
export function nameFromFile(file: File): string {
  return file.name.replace(/(\.(pgn|epd|csv|tsv|jsonl|tar))?\.\w+$/i, "").slice(0, 60);
}

/**
 * A file's bytes in Base64. The server turns them into text, as it does for the command line.
 * Its field must have no `accept`: iOS does not know `.pgn`, and would grey such files out.
 */
export async function readPgnFile(file: File): Promise<string> {
  if (file.size === 0) throw new Error(t("page.games.pgn_file.file_name_empty_error", { name: file.name }));
  if (file.size > maxMegabytes * 2 ** 20)
    throw new Error(
      t("page.games.pgn_file.file_name_over_max_error", { name: file.name, max_megabytes: maxMegabytes }),
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
