/** The runtime's files, and the workshop's part of the core, which is installed when it is needed. */
import { fetchOwn, whole } from "./fetching.ts";

/** Written in by the build: where the runtime is, and the size of each of its files. */
declare const RUNTIME: { folder: string; sizes: Record<string, number> };

export type Handle = (request: string) => string | Promise<string>;
export type Install = (stdlib: ArrayBuffer, name: string, wheel: ArrayBuffer) => Promise<void>;

const OF_THE_WORKSHOP = /^\{"op":"(?:workshop|rehearsal|measure)\./;

const named = (start: string) =>
  Object.keys(RUNTIME.sizes).find((name) => name.startsWith(start)) ?? start;

export const { folder: RUNTIME_FOLDER, sizes: SIZES } = RUNTIME;
export const CORE = named("shx_core-");
export const LATER = ["later_stdlib.zip", named("shx_workshop-")] as const;

export function installingLater(
  handle: Handle,
  install: Install,
  address: (name: string) => string,
): Handle {
  let installed: Promise<void> | undefined;
  const bytes = async (name: string) => (await fetchOwn(address(name))).arrayBuffer();
  const add = async () => {
    const [stdlib, wheel] = await Promise.all([bytes(LATER[0]), bytes(LATER[1])]);
    await install(stdlib, LATER[1], wheel);
  };
  return async (request) => {
    if (OF_THE_WORKSHOP.test(request)) {
      installed ??= whole(add());
      await installed;
    }
    return handle(request);
  };
}

/** Some hosts give .wasm the wrong type, and browsers then refuse it. */
export function typed(name: string, response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  return !name.endsWith(".wasm") || response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { headers, status: response.status });
}
