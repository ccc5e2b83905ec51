// Bundles the pages into the folder given as the only argument.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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
  },
  loader: { ".html": "copy", ".svg": "copy", ".png": "copy", ".webmanifest": "copy", ".woff2": "copy" },
  external: ["/inter.woff2"],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome114", "firefox125", "safari17"],
  logLevel: "warning",
});
