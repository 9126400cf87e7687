// Runs in the page before anything else, for the benchmarks and for the other browsers' script.
(() => {
  /** Resolves once the next frame is painted, with what `look` found as that frame began. */
  const painted = (look = () => true) =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          port1.close();
          done(data);
        };
        port2.postMessage(Boolean(look()));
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
  /** Nothing, at the gate and at the end, where there is no way home. */
  const wayShown = (board) =>
    document.querySelector(`${board} .way b`) && shown(`${board} [data-way]`);

  let memory;
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const ordinary = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const made = await ordinary(...given);
      memory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  }

  window.probes = {
    ready: shown('html[data-state="ready"]').then(() => performance.now()),
    paints: [],
    ways: [],
    keys: [],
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
      await wayShown(next);
      await painted();
    },
  };

  /** To the end of the first frame that shows the next board, and on to its way home. */
  const time = async (since) => {
    const next = nextBoard();
    while (!(await painted(() => document.querySelector(next))));
    probes.paints.push(performance.now() - since);
    if (await wayShown(next)) probes.ways.push(performance.now() - since);
  };
  const clicked = ({ target, isTrusted, timeStamp }) => {
    if (isTrusted && target.closest(".board [data-action]")) time(timeStamp);
  };
  addEventListener("click", clicked, true);
  const pressed = ({ timeStamp }) =>
    painted().then(() => probes.keys.push(performance.now() - timeStamp));
  addEventListener("keydown", pressed, true);
})();
