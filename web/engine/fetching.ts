/** The site's own files, which a host or a cache may give cut short. */
import { Unfetched } from "./refusal.ts";

/** For anything that is fetched late, such as an `import()`. */
export const whole = <Part>(coming: Promise<Part>): Promise<Part> =>
  coming.catch((error) => Promise.reject(new Unfetched(error)));

export async function fetchOwn(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  return response;
}

/** Resolves once what the element names has loaded. */
export const addToHead = (tag: string, properties: object) =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    ),
  );

/** A plain reload would take a bad file from the browser's cache again. */
export async function reloadAfresh(): Promise<void> {
  const names = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  const renew = async (name: string) => (await fetch(name, { cache: "reload" })).blob();
  const patience = new Promise((done) => setTimeout(done, 10_000));
  await Promise.race([Promise.allSettled([...names].map(renew)), patience]);
  location.reload();
}
