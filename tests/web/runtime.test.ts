/** What `tools/sitecustomize.py` and `tools/trimming.mjs` take for granted of the pinned Pyodide. */
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";

test("each patch of the standard library is still needed, and still right", async () => {
  const python = await loadPyodide();
  const value = (code) => JSON.parse(python.runPython(`json.dumps(${code})`));
  python.runPython(`
import json, sys, urllib.parse, zipimport
from pyodide.code import run_js
started = set(sys.modules)
class Noting(dict):
    def get(self, text, otherwise):
        return self.setdefault(text, otherwise)
sys.modules["compiled_methods"] = built = type(sys)("compiled_methods")
built.BY_TEXT = Noting()
stock = zipimport.zipimporter.get_filename
importer = zipimport.zipimporter(next(path for path in sys.path if path.endswith(".zip")))`);
  python.runPython(readFileSync("tools/sitecustomize.py", "utf8"));

  expect(value("sorted(set(DEFERRED) - started)")).toEqual([]);
  expect(value("str(__import__('ipaddress').ip_address(1))")).toBe("0.0.0.1");
  expect(value("stock.__code__.co_names")).toContain("_get_module_code");
  for (const name of ["json", "bisect"]) {
    expect(value(`importer.get_filename("${name}")`)).toBe(
      `${value(`stock(importer, "${name}")`)}c`,
    );
  }

  for (const made of ["__import__('dataclasses').make_dataclass", "urllib.parse.namedtuple"]) {
    expect(value(`${made}("Pair", ["left", "right"])(1, 2).right`)).toBe(2);
  }
  expect(value("['left' in text for text in built.BY_TEXT]")).toEqual([true, true]);
}, 120_000);

test("the runtime links none of its own symbols, so they need not be listed", () => {
  const runtime = new WebAssembly.Module(readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
  const own = new Set(WebAssembly.Module.exports(runtime).map(({ name }) => name));
  const linked = WebAssembly.Module.imports(runtime).filter(({ module }) => /^GOT/.test(module));
  expect(linked.filter(({ name }) => name.startsWith("emscripten_gl"))).not.toEqual([]);
  expect(linked.filter(({ name }) => own.has(name))).toEqual([]);
});
