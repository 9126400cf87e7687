/** The workshop's Python: a worker where one is allowed, and otherwise the page's own. */
import { oneFile } from "../site.ts";
import { asking, start } from "./bridge.ts";
import type { Handle } from "./parts.ts";

/** Written in by the build. */
declare const WORKER: string;

const PATIENCE_MS = 60_000;

let started: Promise<Handle> | undefined;

/** After the page's own, so that the runtime is fetched once. */
function startApart(): Promise<Handle> {
  started ??= start().then((own) => (oneFile ? own : inWorker().catch(() => own)));
  return started;
}

export const isApart = async () => (await startApart()) !== (await start());

export const askApart = asking(startApart);

async function inWorker(): Promise<Handle> {
  const worker = new Worker(WORKER, { type: "module" });
  const isReady = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
  });
  if (!isReady) {
    worker.terminate();
    throw new Error("The worker did not start.");
  }
  return (request) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { answer, failure } }) => {
        port1.close();
        if (failure) reject(new Error(failure));
        else resolve(answer);
      };
      worker.postMessage(request, [port2]);
    });
}
