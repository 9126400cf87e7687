/** PyScript will not start without IndexedDB, which a browser may deny to an embedded page. */

let denied: Promise<boolean> | undefined;

export function indexedDbIsDenied(): Promise<boolean> {
  denied ??= new Promise<boolean>((resolve) => {
    const request = indexedDB.open("understory-probe");
    request.onerror = () => resolve(true);
    request.onsuccess = () => {
      request.result.close();
      resolve(false);
    };
  }).catch(() => true);
  return denied;
}

/** Where it is denied, put an empty one in its place. */
export async function standInForIndexedDb(): Promise<void> {
  if (!(await indexedDbIsDenied())) return;
  const answer = (result: unknown) => {
    const request: { onsuccess?: (event: unknown) => void } = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  };
  const store = new Proxy({}, { get: () => () => answer([]) });
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}
