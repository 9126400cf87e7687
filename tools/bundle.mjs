// Bundles web/. Usage: node bundle.mjs SHELL_FOLDER ONE_FILE_FOLDER RUNTIME_JSON
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { licences } from "./licences.mjs";

const [shell, oneFile, runtime] = process.argv.slice(2);
const common = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16"],
  define: { RUNTIME: runtime },
  metafile: true,
  logLevel: "error",
};

const [site, alarm, beside] = await Promise.all([
  build({
    ...common,
    entryPoints: ["web/main.ts", "web/styles/style.css"],
    outdir: join(shell, "app"),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    loader: { ".woff2": "file" },
  }),
  build({
    ...common,
    entryPoints: ["web/alarm.ts"],
    outdir: join(shell, "app"),
    entryNames: "[name]-[hash]",
  }),
  build({ ...common, entryPoints: ["web/embed.ts", "web/sw.ts"], outdir: shell }),
  build({
    ...common,
    entryPoints: ["web/main.ts", "web/one-file.ts", "web/alarm.ts", "web/styles/style.css"],
    outdir: oneFile,
    entryNames: "[name]",
    loader: { ".woff2": "dataurl" },
  }),
]);

const built = (entry) =>
  Object.entries({ ...site.metafile.outputs, ...alarm.metafile.outputs }).find(
    ([, output]) => output.entryPoint === entry,
  );
const url = (path) => `./app/${basename(path)}`;
const [script, { imports }] = built("web/main.ts");
const preloads = imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`);
const page = readFileSync("web/index.html", "utf8")
  .replace("./alarm.ts", url(built("web/alarm.ts")[0]))
  .replace("./main.ts", url(script))
  .replace("./styles/style.css", url(built("web/styles/style.css")[0]))
  .replace("</head>", `${preloads.join("\n")}\n</head>`);
writeFileSync(join(shell, "index.html"), page);
cpSync("web/static", shell, { recursive: true });

const inputs = Object.keys({ ...site.metafile.inputs, ...beside.metafile.inputs });
writeFileSync(join(shell, "licences.txt"), licences(inputs));
