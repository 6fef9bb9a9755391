// Bundles CodeMirror into one module, beside the licence of each package that is in it.
// Usage: node .ci/vendor.js FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const folder = process.argv[2];
const read = (path) => readFileSync(path, "utf8");

const { metafile } = await build({
  stdin: { contents: read("bridge/web/static/vendor/codemirror.d.ts"), resolveDir: "." },
  outfile: `${folder}/codemirror.js`,
  banner: { js: "// CodeMirror 6, built by `make vendor`. See codemirror-licences.txt." },
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});

function notice(home) {
  const { name, version } = JSON.parse(read(`${home}/package.json`));
  return `${name} ${version}\n\n${read(`${home}/LICENSE`).trim()}\n`;
}

const homeOf = (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
const homes = new Set(Object.keys(metafile.inputs).flatMap(homeOf).sort());
writeFileSync(`${folder}/codemirror-licences.txt`, [...homes].map(notice).join(`\n${"-".repeat(79)}\n\n`));
