// Gathers what the browser needs to run Python. Usage: node runtime.mjs MICROPIP_WHEEL OUT
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";
import { asClassic, loadingClassic, withoutItsPackage, withoutLinking } from "./trimming.mjs";

const [micropip, out] = process.argv.slice(2);
const stock = "node_modules/pyodide";

// Bytecode has to be made by the Python that will read it. It keeps lines, but not columns.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", resolve("."));
pyodide.mountNodeFS("/out", resolve(out));
pyodide.FS.writeFile(`/tmp/${basename(micropip)}`, readFileSync(micropip));
pyodide.runPython(readFileSync("tools/compile.py", "utf8"));

// Some hosts, nginx among them, do not know that .mjs is JavaScript, and browsers then refuse it.
const loader = readFileSync(join(stock, "pyodide.mjs"), "utf8");
writeFileSync(join(out, "pyodide.js"), loadingClassic(loader));
const glue = readFileSync(join(stock, "pyodide.asm.mjs"), "utf8");
writeFileSync(join(out, "pyodide.asm.js"), asClassic(withoutLinking(glue)));
copyFileSync(join(stock, "pyodide.asm.wasm"), join(out, "pyodide.asm.wasm"));

// npm's Pyodide has no wheels, so its lock lists none.
const { info } = JSON.parse(readFileSync(join(stock, "pyodide-lock.json"), "utf8"));
writeFileSync(join(out, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

// One file, without the editors, terminals and parsers that the game never asks PyScript for.
const { outputFiles } = buildSync({
  entryPoints: ["node_modules/@pyscript/core/dist/core.js"],
  write: false,
  external: ["./codemirror*", "./xterm*", "./toml-*", "./zip-*", "./index-*", "node:*"],
  inject: ["tools/no-indexed-db.js"],
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "error",
});
writeFileSync(join(out, "pyscript.js"), withoutItsPackage(outputFiles[0].text));
