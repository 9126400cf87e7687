/**
 * A browser's translator puts nodes of its own in place of the page's text nodes, which lit-html
 * still holds and writes to. So they are put back for as long as each drawing takes. Text that did
 * not change then gets its translation again, and the rest is left for the translator to find.
 */

export function despiteTranslation(root: Element): (draw: () => void) => void {
  /** Each text node that has been taken out, by what stands in its place. */
  const originals = new Map<ChildNode, Text>();

  const note = (records: MutationRecord[]) => {
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      for (const gone of removedNodes as NodeListOf<ChildNode>) {
        const original = originals.get(gone) ?? gone;
        if (!(original instanceof Text)) continue;
        originals.delete(gone);
        const standIn = [addedNodes[0], previousSibling, nextSibling].find(
          (node) => node && added.has(node) && !originals.has(node as ChildNode),
        );
        if (standIn && standIn !== original) originals.set(standIn as ChildNode, original);
      }
    }
  };
  const observer = new MutationObserver(note);
  observer.observe(root, { childList: true, subtree: true });

  return (draw) => {
    note(observer.takeRecords());
    const restored = [...originals].map(([standIn, text]) => {
      const said = standIn.contains(text) ? undefined : text.data;
      standIn.replaceWith(text);
      return { standIn, text, said };
    });
    originals.clear();
    draw();
    for (const { standIn, text, said } of restored) {
      if (text.data !== said || !root.contains(text)) continue;
      text.replaceWith(standIn);
      originals.set(standIn, text);
    }
    observer.takeRecords();
  };
}
