// Bundles the pages into the folder given as the only argument.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import subsetFont from "subset-font";

if (!process.argv[2]) {
  console.error("usage: node build.js OUTPUT_FOLDER");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);
const here = fileURLToPath(new URL(".", import.meta.url));

const common = {
  absWorkingDir: here,
  outdir,
  bundle: true,
  minify: true,
  target: ["chrome114", "firefox125", "safari17"],
  logLevel: "warning",
};

/** The scripts, styles and pictures, by their paths on the site. */
async function bundlePages() {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: {
      app: "src/main.tsx",
      icon: "static/icon.svg",
      "icon-192": "static/icon-192.png",
      "icon-512": "static/icon-512.png",
      "icon-full": "static/icon-full.png",
      site: "static/site.webmanifest",
    },
    loader: { ".svg": "copy", ".png": "copy", ".webmanifest": "copy" },
    external: ["/*.woff2"],
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
    format: "esm",
    charset: "utf8",
    metafile: true,
    write: false,
  });
  const onSite = (path) => `/${relative(outdir, resolve(here, path))}`;
  const files = new Map(outputFiles.map(({ path, contents }) => [onSite(path), contents]));
  // app.css has the styles of all the parts.
  for (const path of files.keys()) if (/^\/parts\/.*\.css$/.test(path)) files.delete(path);

  const [, app] = Object.entries(metafile.outputs).find(([path]) => onSite(path) === "/app.js");
  const parts = app.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => onSite(path));
  const preloads = parts.map((path) => `<link rel="modulepreload" href="${path}" />`).join("");
  const page = await readFile(join(here, "static/index.html"), "utf8");
  // The server sends these messages first, and the rest only with later-pages.ts.
  const firstScripts = ["/app.js", ...parts].map((path) => new TextDecoder().decode(files.get(path))).join();
  const firstKeys = new Set(firstScripts.match(/(?<=")page\.[\w.]+(?=")/g));
  return files
    .set("/index.html", page.replace("<!-- The parts that app.js imports -->", preloads))
    .set("/first-messages.txt", [...firstKeys].join("\n"));
}

const fontFile = (name) => readFile(createRequire(import.meta.url).resolve(name));

/** Only the weights and features that the styles use. */
async function inter(script) {
  const font = await fontFile(`@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`);
  const everyLetter = String.fromCodePoint(...Array.from({ length: 0x2220 }, (_, code) => code));
  return subsetFont(font, everyLetter, {
    targetFormat: "woff2",
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures: ["ccmp", "kern", "locl", "mark", "tnum"],
  });
}

/** Five glyphs of a font of 380 kB. */
async function figurines() {
  const font = await fontFile(
    "@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2",
  );
  return subsetFont(font, "♔♕♖♗♘", { targetFormat: "woff2" });
}

const files = (await bundlePages())
  .set("/inter.woff2", await inter("latin"))
  .set("/inter-latin-ext.woff2", await inter("latin-ext"))
  .set("/inter-cyrillic.woff2", await inter("cyrillic"))
  .set("/figurines.woff2", await figurines());

// The server writes the marks of other files into index.html, so that changes with any of them.
const release = createHash("sha256");
for (const [path, contents] of files) {
  release.update(contents);
  await mkdir(dirname(join(outdir, path)), { recursive: true });
  await writeFile(join(outdir, path), contents);
}
const revision = release.digest("hex").slice(0, 16);
const hasMarkInAddress = (path) => /\.(js|css|woff2)$/.test(path);
const kept = [...files.keys()]
  .filter((url) => !url.endsWith(".txt"))
  .map((url) => ({ url, revision: hasMarkInAddress(url) ? null : revision }));

await build({
  ...common,
  entryPoints: ["worker/service-worker.ts"],
  define: { FILES: JSON.stringify(kept), "process.env.NODE_ENV": '"production"' },
});
