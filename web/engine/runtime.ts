/** Starts Python under PyScript, and says how far that has got. */
import { isKeptOffline, oneFile } from "../site.ts";
import { addToHead } from "./fetching.ts";
import {
  CORE,
  type Handle,
  type Install,
  installingLater,
  LATER,
  RUNTIME_FOLDER,
  SIZES,
  typed,
} from "./parts.ts";
import { Refusal, Unfetched } from "./refusal.ts";
import START from "./start.py";

interface PyScript {
  hooks: { main: { codeBeforeRun: Set<string> }; worker: Record<string, Set<unknown>> };
}

const STALL_MS = 25_000;
const UNUSED_PLUGINS = ["deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal"];
const FETCHED = /\.(?:wasm|zip|whl|json)$/;

const address = (name: string) => new URL(RUNTIME_FOLDER + name, document.baseURI).href;

/** `report` is given the share that has been downloaded; at 1, Python is being started. */
export async function startPython(report: (share: number) => void): Promise<Handle> {
  if (typeof WebAssembly === "undefined") {
    throw new Refusal(
      "It needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode and some strict privacy settings do. Allow it for this site, or use another browser.",
    );
  }
  return watched(report).catch((error) => {
    throw error instanceof Refusal ? error : new Unfetched(error);
  });
}

function watched(report: (share: number) => void): Promise<Handle> {
  return new Promise((resolve, reject) => {
    const stalled = new Refusal(
      "Nothing has happened for a while. Check your connection and retry.",
    );
    const watch = new AbortController();
    let stall = 0;
    const alive = (share: number) => {
      clearTimeout(stall);
      if (watch.signal.aborted) return;
      stall = setTimeout(() => reject(stalled), STALL_MS);
      report(share);
    };
    alive(Number(isKeptOffline()));
    addEventListener("unhandledrejection", ({ reason }) => reject(reason), watch);
    Object.assign(window, {
      understoryStarted(handle: Handle, install: Install) {
        watch.abort();
        clearTimeout(stall);
        resolve(installingLater(handle, install, address));
      },
    });
    Promise.all([download(alive), runPyScript()]).catch(reject);
  });
}

/** Fetch the large files at once and side by side, then hand each over when Pyodide asks. */
async function download(report: (share: number) => void): Promise<void> {
  const files = Object.entries(SIZES).filter(
    ([name]) => FETCHED.test(name) && !LATER.includes(name),
  );
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  const ordinary = window.fetch;
  const waiting = new Map<string, Promise<Response>>();
  window.fetch = (resource, options) => {
    const url = new URL(resource instanceof Request ? resource.url : resource, document.baseURI);
    const early = waiting.get(url.href);
    waiting.delete(url.href);
    return early ?? ordinary(resource, options);
  };

  // What comes from the service worker is there at once, and is quicker left uncounted.
  const counting = !isKeptOffline();
  let received = 0;
  const fetched = files.map(async ([name, size]) => {
    const response = ordinary(address(name));
    const handed = response.then((got) => typed(name, counting ? got.clone() : got));
    waiting.set(address(name), name.endsWith(".wasm") ? compileEarly(handed) : handed);
    const { ok, status } = await handed;
    if (!ok) throw new Error(`${name} could not be fetched (${status}).`);
    const reader = counting && (await response).body?.getReader();
    if (!reader) return report(1);
    let came = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      came += part.value.length;
      received += part.value.length;
      report(Math.min(1, received / total));
    }
    if (came < size) throw new Error(`${name} has ${came} bytes, and should have ${size}.`);
  });
  await Promise.all(fetched);
}

/** Pyodide would not begin until all its scripts had run. It is given the result, and a blank to fetch. */
async function compileEarly(wasm: Promise<Response>): Promise<Response> {
  const compiled = WebAssembly.compileStreaming(wasm);
  const ordinary = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = ordinary;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  await compiled;
  return new Response();
}

async function runPyScript(): Promise<void> {
  const pyodide = Promise.all([load("pyodide.js"), oneFile || loadGlue()]);
  // PyScript reads its configuration from the page as it is imported.
  document.body.append(entryScript());
  const { hooks }: PyScript = await load("pyscript.js");
  // There is no worker, and PyScript would need 'unsafe-eval' to prepare these for one.
  for (const set of Object.values(hooks.worker)) set.clear();
  hooks.main.codeBeforeRun.clear(); // It only replaces `input`.
  await pyodide;
}

/** See `tools/trimming.mjs`. The one-file edition can only import it. */
function loadGlue(): Promise<unknown> {
  const glueLoaded = addToHead("script", { src: address("pyodide.asm.js") });
  Object.assign(window, { glueLoaded });
  return glueLoaded;
}

/** A script that is cut between two statements still runs. Its exports are at its end. */
async function load(name: string) {
  const module = await import(address(name));
  if (!Object.keys(module).length) throw new Error(`${name} is cut short.`);
  return module;
}

function entryScript(): HTMLScriptElement {
  const script = Object.assign(document.createElement("script"), {
    type: "py",
    textContent: START,
  });
  script.setAttribute("async", "false"); // So that it is run without a turn of Python's event loop.
  const config = {
    interpreter: address("pyodide.js"),
    files: { [address(CORE)]: "/core.whl" },
    packages_cache: "never",
    plugins: UNUSED_PLUGINS.map((name) => `!${name}`),
  };
  script.setAttribute("config", JSON.stringify(config));
  return script;
}
