// Bundled into PyScript, in place of the browser's IndexedDB. The game has it store nothing, yet it
// would wait for a database to open, and would not start at all where an embedded page is denied one.
const answer = (result) => {
  const request = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
};
const store = new Proxy({}, { get: () => () => answer([]) });
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => answer(database) };
