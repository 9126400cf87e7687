/** Whether the later save is the earlier one, or that one played on. */
export function leadsTo(earlier: string, later: string): boolean {
  try {
    const [first, second] = [JSON.parse(earlier), JSON.parse(later)];
    const steps = "moves" in first ? "moves" : "actions";
    const opening = (save: typeof first) => {
      const shared = save[steps].slice(0, first[steps].length);
      return JSON.stringify({ ...save, checksum: "", done: 0, [steps]: shared });
    };
    return opening(first) === opening(second);
  } catch {
    return false;
  }
}
