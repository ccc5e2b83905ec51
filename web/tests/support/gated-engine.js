import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Stockfish, behind a script that holds back each search for as long as the test wishes. */
export class GatedEngine {
  #folder = mkdtempSync(join(tmpdir(), "tactix-engine-"));
  #gate = join(this.#folder, "closed");
  /** For a server that is to find it instead of Stockfish. */
  env = { PATH: `${this.#folder}:${process.env.PATH}` };

  constructor() {
    const script = `#!/bin/sh
while IFS= read -r line; do
  case $line in go*) while [ -e "${this.#gate}" ]; do sleep 0.1; done ;; esac
  printf '%s\\n' "$line"
  [ "$line" != quit ] || break
done | PATH="${process.env.PATH}:/usr/games" stockfish
`;
    writeFileSync(join(this.#folder, "stockfish"), script, { mode: 0o755 });
  }

  hold = () => writeFileSync(this.#gate, "");
  release = () => rmSync(this.#gate, { force: true });
  remove = () => rmSync(this.#folder, { recursive: true });
}
