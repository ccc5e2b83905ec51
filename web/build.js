// Bundles the pages into the folder given as the only argument.
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import subsetFont from "subset-font";

const outdir = process.argv[2];
if (!outdir) {
  console.error("usage: node build.js OUTPUT_FOLDER");
  process.exit(2);
}

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: {
    app: "src/main.tsx",
    index: "static/index.html",
    icon: "static/icon.svg",
    "icon-192": "static/icon-192.png",
    "icon-512": "static/icon-512.png",
    "icon-full": "static/icon-full.png",
    site: "static/site.webmanifest",
    inter: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    "inter-latin-ext": "@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2",
    "inter-cyrillic": "@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2",
  },
  loader: { ".html": "copy", ".svg": "copy", ".png": "copy", ".webmanifest": "copy", ".woff2": "copy" },
  external: ["/*.woff2"],
  splitting: true,
  chunkNames: "[name]",
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome114", "firefox125", "safari17"],
  logLevel: "warning",
});

// Five glyphs of a font of 380 kB.
const symbols = "@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2";
const font = await readFile(createRequire(import.meta.url).resolve(symbols));
await writeFile(join(outdir, "figurines.woff2"), await subsetFont(font, "♔♕♖♗♘", { targetFormat: "woff2" }));
