/** A second Python, off the page's thread. It says when it is ready, and answers on each request's port. */
import { fetchOwn } from "./engine/fetching.ts";
import {
  CORE,
  type Handle,
  type Install,
  installingLater,
  RUNTIME_FOLDER,
  typed,
} from "./engine/parts.ts";
import { describe } from "./engine/refusal.ts";
import START from "./engine/start.py";

const address = (name: string) => new URL(`../${RUNTIME_FOLDER}${name}`, location.href).href;

const ordinary = self.fetch;
self.fetch = async (resource, options) =>
  typed(String(resource), await ordinary(resource, options));

function understoryStarted(core: Handle, install: Install): void {
  const handle = installingLater(core, install, address);
  addEventListener("message", async ({ data, ports: [port] }) => {
    try {
      port?.postMessage({ answer: await handle(data) });
    } catch (error) {
      port?.postMessage({ failure: describe(error) });
    }
  });
  postMessage(true);
}

async function start(): Promise<void> {
  const { loadPyodide } = await import(address("pyodide.js"));
  const [python, core] = await Promise.all([loadPyodide(), fetchOwn(address(CORE))]);
  python.FS.writeFile("/core.whl", new Uint8Array(await core.arrayBuffer()));
  Object.assign(self, { understoryStarted });
  python.runPython(START);
}

start().catch(() => postMessage(false));
