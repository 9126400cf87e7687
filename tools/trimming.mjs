// Edits to Pyodide's and PyScript's scripts, which spare work at every start.
// Each is of the pinned release, and the build stops if it no longer fits.

function cut(script, unwanted, instead = "") {
  const parts = script.split(unwanted);
  if (parts.length !== 2) throw new Error(`${unwanted} should be in the script once.`);
  return parts.join(instead);
}

/** Emscripten lists 8,500 symbols for compiled extensions, and links WebGL. There are neither. */
export function withoutLinking(glue) {
  const unlisted = cut(cut(glue, "updateGOT(origExports);"), "updateTableMap(0,wasmTable.length)");
  return cut(unlisted, /(?<=if\(entry\.value==-1)/, '&&!symName.startsWith("emscripten_gl")');
}

/** Pyodide's glue as a classic script, the only kind that a service worker keeps compiled. */
export function asClassic(glue) {
  const head = '"use strict";self.pyodideGlue=(async function';
  const opened = cut(glue, "async function _createPyodideModule", head);
  const closed = cut(opened, "export default _createPyodideModule;", ");");
  return closed.replaceAll("import.meta.url", '""');
}

/** Pyodide's loader, for that script. It imports it, unless the page has begun to load it. */
export const loadingClassic = (loader) =>
  cut(
    loader,
    /let \w+=`\$\{\w+\.indexURL\}pyodide\.asm\.mjs`;return\(await \w+\(\w+\)\)\.default/,
    'await(self.glueLoaded??import("./pyodide.asm.js"));return self.pyodideGlue',
  );

/** Before any script, PyScript runs one that writes out a Python package of its own. */
export function withoutItsPackage(pyscript) {
  const unpacked = cut(pyscript, /\w+\("\.",\{pyscript:\{.*?"import pyscript as _pyscript".*?;/s);
  return cut(unpacked, /\w+\.join\(`\n`\)(?=,\w+=\w+\.join)/, '""');
}
