import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { jsonLines } from "./puzzles.js";

export async function listenOnLoopback(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: server.address().port };
}

async function freeAddress() {
  const { server: placeholder, port } = await listenOnLoopback();
  await new Promise((resolve) => placeholder.close(resolve));
  return `http://127.0.0.1:${port}`;
}

/** The real binary, serving a new database. */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), "tactix-web-"));
  #binary = process.env.TACTIX_BINARY;
  #env = { ...process.env, TACTIX_DB: join(this.#folder, "test.db") };
  #child;
  /** What the server has written to its standard error. */
  log = "";

  run(...args) {
    return execFileSync(this.#binary, args, { env: this.#env, encoding: "utf8", stdio: "pipe" });
  }

  importPuzzles(text = jsonLines, name = "puzzles.jsonl") {
    const file = join(this.#folder, name);
    writeFileSync(file, text);
    this.run("import", file);
  }

  async start(env = {}) {
    if (!this.#binary) throw new Error("Set TACTIX_BINARY to the tactix program to test.");
    this.url ??= await freeAddress();
    const { port } = new URL(this.url);
    this.#child = spawn(this.#binary, ["serve", "--port", port], {
      env: { ...this.#env, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#child.stderr.on("data", (text) => {
      this.log += text;
      process.stderr.write(text);
    });
    await once(this.#child, "spawn");
    while (
      !(await fetch(`${this.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ))
    ) {
      if (!this.#running) throw new Error("tactix serve ended before it was ready.");
      await sleep(50);
    }
  }

  get #running() {
    return this.#child?.pid !== undefined && this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** It can be started again, at the same address. */
  async halt() {
    if (!this.#running) return;
    this.#child.kill();
    await once(this.#child, "exit");
  }

  async stop() {
    await this.halt();
    rmSync(this.#folder, { recursive: true });
  }
}
