/** An author's own picture for a card. It is drawn again at a plate's size, which leaves nothing else of its file. */
import { html } from "lit-html";
import { base64 } from "../../engine/bytes.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Form, Papers, Spot } from "../../engine/types.ts";
import { checkSize, chosenFiles } from "../../shell/files.ts";
import { attempt } from "../../shell/shell.ts";
import { control, idOf } from "./controls.ts";
import { slug, unused } from "./ids.ts";
import { type Files, within } from "./toml/files.ts";
import { isTable } from "./toml/writing.ts";
import type { Workbench } from "./workbench.ts";

const [WIDTH, HEIGHT] = [600, 800];
const TYPES = ["image/png", "image/jpeg", "image/webp"];

export function pictureField(bench: Workbench, spot: Spot, { fields = {} }: Form) {
  const alt = within(spot, "alt");
  return html`<div id=${idOf(spot)} class="stack">
    <label class="button">
      ${bench.files.at(within(spot, "file"))}: choose another ${pictureInput(bench, spot)}
    </label>
    <label for=${idOf(alt)} id="${idOf(alt)}-about">${fields.alt?.about}</label>
    ${fields.alt && control(bench, alt, fields.alt)}
  </div>`;
}

/** To be put in a label, which is what is seen. */
export const pictureInput = (bench: Workbench, spot: Spot) =>
  html`<input class="unseen" type="file" accept=${TYPES.join()} @change=${choose(bench, spot)} />`;

const choose = (bench: Workbench, spot: Spot) => (event: Event) =>
  attempt(async () => {
    const [chosen] = chosenFiles(event);
    if (!chosen) return;
    const small = await reduced(chosen, bench.checker.forms?.mostPictureBytes ?? 0);
    const data = await base64(small);
    const stems = Object.keys(bench.draft.pictures).map((name) => name.replace(/\.\w+$/, ""));
    const file = `${unused(slug(chosen.name.replace(/\.\w+$/, "")) || "picture", stems)}.${small.type.slice("image/".length)}`;
    const alt = bench.files.at(within(spot, "alt")) ?? "";
    const files = bench.files.with(spot, { file, alt });
    bench.change({
      texts: files.texts,
      pictures: { ...picturesInUse(bench.draft, files), [file]: data },
    });
  });

/** Those that some card names. */
export function picturesInUse({ pictures }: Papers, files: Files): Papers["pictures"] {
  const named = files.entries.map(
    ({ data: { picture } }) => isTable(picture) && String(picture.file).split("/").at(-1),
  );
  const isWhole = files.names.every((name) => files.toml(name));
  return Object.fromEntries(
    Object.entries(pictures).filter(([name]) => !isWhole || named.includes(name)),
  );
}

async function reduced(file: File, most: number): Promise<Blob> {
  checkSize(file.size);
  const image = TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => undefined));
  if (!image) throw new Refusal(`${file.name} is not a PNG, a JPEG or a WebP that can be read.`);
  const scale = Math.min(1, WIDTH / image.width, HEIGHT / image.height);
  const [width = 1, height = 1] = [image.width, image.height].map((side) =>
    Math.ceil(side * scale),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  // Safari writes no WebP, and gives a PNG.
  for (const [type, quality] of [
    ["webp", 0.8],
    ["jpeg", 0.8],
    ["jpeg", 0.4],
  ] as const) {
    const blob = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, `image/${type}`, quality),
    );
    if (blob && blob.size <= most) return blob;
  }
  throw new Refusal(`${file.name} cannot be made smaller than ${most / 1000} kB.`);
}
