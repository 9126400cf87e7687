// Bundles web/. Usage: node bundle.mjs SHELL_FOLDER ONE_FILE_FOLDER RUNTIME_JSON
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const [shell, oneFile, runtime] = process.argv.slice(2);
const common = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16"],
  define: { RUNTIME: runtime },
  logLevel: "error",
};

const [site] = await Promise.all([
  build({
    ...common,
    entryPoints: ["web/main.ts", "web/styles/style.css"],
    outdir: join(shell, "app"),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    metafile: true,
    loader: { ".woff2": "file" },
  }),
  build({ ...common, entryPoints: ["web/embed.ts", "web/sw.ts"], outdir: shell }),
  build({
    ...common,
    entryPoints: ["web/main.ts", "web/one-file.ts", "web/styles/style.css"],
    outdir: oneFile,
    entryNames: "[name]",
    loader: { ".woff2": "dataurl" },
  }),
]);

const built = (entry) =>
  Object.entries(site.metafile.outputs).find(([, output]) => output.entryPoint === entry);
const url = (path) => `./app/${basename(path)}`;
const [script, { imports }] = built("web/main.ts");
const preloads = imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`);
const page = readFileSync("web/index.html", "utf8")
  .replace("./main.ts", url(script))
  .replace("./styles/style.css", url(built("web/styles/style.css")[0]))
  .replace("</head>", `${preloads.join("\n")}\n</head>`);
writeFileSync(join(shell, "index.html"), page);
cpSync("web/static", shell, { recursive: true });

// Every package that the site bundles, with its licence as the package gives it.
const bundled = Object.keys(site.metafile.inputs)
  .map((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1])
  .filter(Boolean);
const others = ["@pyscript/core", "workbox-core", "workbox-precaching", "workbox-routing"];
const notices = [...new Set([...bundled, ...others])].sort().map((name) => {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
const licences = ["LICENSE", "web/runtime-licences.txt"].map((file) => readFileSync(file, "utf8"));
const rule = `\n${"=".repeat(78)}\n`;
writeFileSync(join(shell, "licences.txt"), [...licences, ...notices].join(rule));
