/** What could come next in a phrase or a name, each with its line of reference. */
import type { Form, Forms, Understood, Verb } from "../../engine/types.ts";

export interface Completion {
  label: string;
  detail: string;
  /** It takes the place of the last, unfinished word. */
  apply: string;
}

export interface Known {
  verbs: Forms["verbs"];
  names: Understood["names"];
}

const JOINTS = / (if|and|or) (?:not )?|^(not) |[:,] ?| else /g;
const NUMBERS: Record<string, string> = { N: "1", "+N": "+1", "-N": "-1", "±N": "+1" };

const isName = (part: string) => /^[A-Z]{2,}:?$/.test(part) && !part.startsWith("EFFECT");
const isWord = (part: string) => part === part.toLowerCase();

/** `before` is the text up to the caret. */
export function completions(before: string, form: Form, { verbs, names }: Known) {
  const last = before.slice(form.control === "phrase" ? before.search(/[^\s:,]*$/) : 0);
  const from = before.length - last.length;
  const among = (known: string[] = []) =>
    known.filter((id) => id.includes(last.toLowerCase()) && id !== last);
  if (form.control !== "phrase") {
    const ids = among(form.words ?? names[form.among ?? ""]);
    return { from, options: ids.map((id) => ({ label: id, detail: "", apply: id })) };
  }

  const joint = [...before.slice(0, from).matchAll(JOINTS)].at(-1);
  const kind = !joint ? form.among : (joint[1] ?? joint[2]) ? "subject" : "effect";
  const said = before.slice(joint ? joint.index + joint[0].length : 0, from).toLowerCase();
  const words = said.split(" ").filter(Boolean);
  const next = ({ form: whole, about: detail }: Verb): Completion[] => {
    const parts = whole.split(" ");
    const [part, ...later] = parts.slice(words.length);
    if (!part || words.some((word, index) => isWord(parts[index] ?? "") && parts[index] !== word))
      return [];
    const [slot, colon] = [part.replace(":", ""), part.endsWith(":") ? ":" : ""];
    const space = later.length ? " " : "";
    if (isName(part)) {
      return among(names[slot.toLowerCase()]).map((id) => ({
        label: said + id,
        detail,
        apply: id + colon + space,
      }));
    }
    if (!isWord(part))
      return NUMBERS[slot] && !last ? [{ label: whole, detail, apply: NUMBERS[slot] + space }] : [];
    const run = [part, ...later].findIndex((each) => !isWord(each));
    const apply =
      run < 0 ? [part, ...later].join(" ") : `${[part, ...later].slice(0, run).join(" ")} `;
    return part.startsWith(last.toLowerCase()) ? [{ label: whole, detail, apply }] : [];
  };
  const options = (verbs[kind ?? ""] ?? []).flatMap(next);
  return { from, options: [...new Map(options.map((each) => [each.label, each])).values()] };
}
