// Bundles web/. Usage: node bundle.mjs SHELL_FOLDER RUNTIME_JSON
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { licences } from "./licences.mjs";

// The import map is made as the page runs, so it cannot be allowed by its hash.
const ONE_FILE_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; style-src blob:; " +
  "font-src blob:; img-src data: blob:; connect-src data: blob:; base-uri 'none'; form-action 'none'";

const [shell, runtime] = process.argv.slice(2);
const [inputs, outputs] = [{}, {}];
const define = { RUNTIME: runtime };
const named = { outdir: join(shell, "app"), entryNames: "[name]-[hash]" };

async function bundle(entryPoints, options) {
  const { metafile, outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    target: ["es2022", "safari16"],
    loader: { ".woff2": "file", ".py": "text" },
    metafile: true,
    logLevel: "error",
    define,
    ...options,
  });
  Object.assign(inputs, metafile.inputs);
  Object.assign(outputs, metafile.outputs);
  return outputFiles?.[0].text;
}

const url = (path) => `./app/${basename(path)}`;
const output = (entry) => Object.keys(outputs).find((path) => outputs[path].entryPoint === entry);
const built = (entry) => url(output(entry));

await bundle(["web/workshop-worker.ts"], { ...named, format: "esm" });
define.WORKER = JSON.stringify(built("web/workshop-worker.ts"));
await bundle(["web/main.ts", "web/styles/style.css"], { ...named, format: "esm", splitting: true });
await bundle(["web/alarm.ts"], named);
await bundle(["web/embed.ts", "web/sw.ts"], { outdir: shell });

const [script, style] = [built("web/main.ts"), built("web/styles/style.css")];
const preloads = outputs[output("web/main.ts")].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`);
const template = readFileSync("web/index.html", "utf8");
const page = template
  .replace("./alarm.ts", built("web/alarm.ts"))
  .replace("./main.ts", script)
  .replace("./styles/style.css", style)
  .replace("</head>", `${preloads.join("\n")}\n</head>`);
writeFileSync(join(shell, "index.html"), page);

define.ENTRIES = JSON.stringify({ script, style });
const loader = await bundle(["web/one-file.ts"], { write: false, outdir: shell });
const icon = readFileSync("web/static/icon.svg").toString("base64");
const oneFile = template
  .replace(/<link [^>]*>|<meta property[^>]*>|<script (?:defer|type="module").*?<\/script>/g, "")
  .replace(/content="default-src[^"]*"/, `content="${ONE_FILE_POLICY}"`)
  .replace("</head>", `<link rel="icon" href="data:image/svg+xml;base64,${icon}"></head>`)
  .replace(
    "</body>",
    () =>
      `<script type="application/json" id="assets">{{assets}}</script><script>${loader}</script></body>`,
  );
writeFileSync(join(shell, "understory.html"), oneFile);

cpSync("web/static", shell, { recursive: true });
writeFileSync(join(shell, "licences.txt"), licences(Object.keys(inputs)));
