/** What `tools/sitecustomize.py` takes for granted of the pinned Pyodide. */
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
stock = zipimport.zipimporter.get_filename
importer = zipimport.zipimporter(next(path for path in sys.path if path.endswith(".zip")))`);
  python.runPython(readFileSync("tools/sitecustomize.py", "utf8"));

  expect(value("sorted(set(DEFERRED) - started)")).toEqual(["pyscript"]);
  expect(value("str(__import__('ipaddress').ip_address(1))")).toBe("0.0.0.1");
  expect(value("stock.__code__.co_names")).toContain("_get_module_code");
  for (const name of ["json", "bisect"]) {
    expect(value(`importer.get_filename("${name}")`)).toBe(
      `${value(`stock(importer, "${name}")`)}c`,
    );
  }
}, 120_000);
