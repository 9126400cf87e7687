// Runs in the page before anything else, for the benchmarks and for the other browsers' script.
(() => {
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      }),
    );
  const shown = (selector) =>
    new Promise((done) => {
      const look = () => {
        const found = document.querySelector(selector);
        if (!found) return;
        watcher.disconnect();
        done(found);
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const nextBoard = () => {
    const taken = Number(document.querySelector(".board").dataset.actions);
    return `main[aria-busy="false"] .board[data-actions="${taken + 1}"]`;
  };

  let memory;
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    memory = made.instance.exports.memory;
    return made;
  };

  window.probes = {
    ready: shown('html[data-state="ready"]').then(() => performance.now()),
    paints: [],
    ways: [],
    shown,
    pythonBytes: () => memory.buffer.byteLength,
    /** Takes an action without waiting for a pointer. A roll must be at its cheapest push. */
    async take(action) {
      const next = nextBoard();
      if (action.startsWith("roll:")) {
        document.querySelector(`[data-bid="${action.split(":")[2]}"] input`).click();
      }
      document.querySelector(`[data-action="${action}"]`).click();
      await shown(next);
      await painted();
    },
  };

  const time = async ({ target, timeStamp }) => {
    if (!target.closest(".board [data-action]")) return;
    const next = nextBoard();
    await shown(next);
    await painted();
    probes.paints.push(performance.now() - timeStamp);
    if (!document.querySelector(`${next} .way b`)) return;
    await shown(`${next} [data-way]`);
    probes.ways.push(performance.now() - timeStamp);
  };
  addEventListener("click", time, true);
})();
