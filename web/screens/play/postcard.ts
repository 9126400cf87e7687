/** A picture of a finished game: its trail, its best plate, its surveyor and its epitaph. */
import { render } from "lit-html";
import { GLYPHS } from "../../art/glyphs.ts";
import type { Chart, PackInfo, Palette, View } from "../../engine/types.ts";
import { USUAL_PALETTE } from "../../shell/theme.ts";
import { bounds, waysOf } from "../../ui/map/drawing.ts";
import { hasPlate, plate, platesDrawn, portrait } from "../../ui/plate.ts";
import { capital } from "../../ui/words.ts";

type Pen = CanvasRenderingContext2D;

const [WIDTH, HEIGHT, SHARPNESS] = [1200, 630, 1.5];
const MAP = { left: 34, top: 34, width: 380, height: 562 };
const PLATE = { left: 432, top: 92, width: 300, height: 400 };
const WORDS = { left: 772, width: 384 };

/** Always on light paper. `terms` are the difficulty, and whether it was practice. */
export async function drawPostcard(pack: PackInfo, view: View, terms: string) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH * SHARPNESS, height: HEIGHT * SHARPNESS });
  const [pen, { result }] = [canvas.getContext("2d"), view];
  const colours = pack.palette.light ?? USUAL_PALETTE;
  if (!pen || !result) throw new Error("There is nothing to draw.");
  const best = result.best && hasPlate(result.best) ? result.best : undefined;
  const face = await imageOf(portrait(view.surveyor), colours);
  await Promise.all(["", "italic"].map((style) => document.fonts.load(`${style} 20px Alegreya`)));

  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = colours.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = colours.ink;
  for (const inset of [14, 19]) pen.strokeRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
  drawTrail(pen, view.map, pack, colours);
  const { left, top, width, height } = PLATE;
  pen.drawImage(best ? await imageOf(plate(best), colours) : face, left, top, width, height);
  if (best) pen.drawImage(face, 1048, 34, 120, 160);

  const write = (text: string, font: string, y: number, most = 1, room = WORDS.width) => {
    pen.font = `${font} Alegreya, serif`;
    const step = Number(font.match(/\d+/)) * 1.22;
    const lines = wrapped(pen, text, room, most);
    lines.forEach((line, index) => {
      pen.fillText(
        line,
        pen.textAlign === "center" ? left + width / 2 : WORDS.left,
        y + index * step,
        room,
      );
    });
    return y + lines.length * step;
  };
  pen.fillStyle = colours.ink;
  pen.textAlign = "center";
  if (best) {
    const underName = write(best.name, "25px", top + height + 36, 1, width);
    write(best.subtitle, "italic 19px", underName, 1, width);
  }
  pen.textAlign = "start";
  const isHome = result.ending === "home";
  write(pack.name, "34px", 80, 1, 270);
  write(view.name || view.surveyor.calling, "italic 22px", 112, 1, 270);
  write(String(isHome ? result.score : view.carried), "84px", 192, 1, 270);
  write(
    `${capital(pack.words.points)} ${isHome ? "carried out" : "left behind"}`,
    "italic 20px",
    234,
  );
  pen.fillStyle = colours.accent;
  const below = write(result.name, "32px", 286, 2);
  pen.fillStyle = colours.ink;
  write(result.epilogue.slice(0, 2).join(" "), "20px", below - 4, Math.floor((570 - below) / 24.4));
  write(
    `Understory · ${view.day ? `daily ${view.day}` : `seed ${view.seed}`} · ${terms}`,
    "italic 18px",
    590,
  );
  return canvas;
}

async function imageOf(drawing: unknown, { paper, ink, accent }: Palette) {
  const holder = document.createElement("div");
  render(drawing, holder);
  await platesDrawn();
  const svg = holder.querySelector("svg") as SVGSVGElement;
  svg.style.cssText = `color: ${ink}; --paper: ${paper}; --accent: ${accent}`;
  svg.setAttribute("width", "900");
  svg.setAttribute("height", "1200");
  svg.removeAttribute("aria-label");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

function drawTrail(pen: Pen, chart: Chart, pack: PackInfo, { paper, ink, accent }: Palette) {
  const known = bounds(chart);
  const scale = Math.min(MAP.width / known.width, MAP.height / known.height);
  const { paths, trail } = waysOf(chart, pack);
  const stroke = (path: string, colour: string, width: number, alpha: number) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    pen.stroke(new Path2D(path));
  };
  pen.save();
  pen.translate(MAP.left + MAP.width / 2, MAP.top + MAP.height / 2);
  pen.scale(scale, scale);
  pen.translate(-known.left - known.width / 2, -known.top - known.height / 2);
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  stroke(paths, ink, 3, 0.25);
  stroke(trail, accent, 13, 0.9);
  for (const { id, x, y, glyph, visited, ring } of chart.sites) {
    const [isEnd, alpha] = [id === chart.here, visited || !ring ? 1 : 0.35];
    const disc = "M-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0";
    pen.save();
    pen.transform(1.45, 0, 0, 1.45, x, y);
    Object.assign(pen, { fillStyle: isEnd ? accent : paper, globalAlpha: 1 });
    pen.fill(new Path2D(disc));
    if (alpha === 1) stroke(disc, ink, 2, 1);
    stroke(GLYPHS[glyph] ?? "", isEnd ? paper : ink, 2, alpha);
    pen.restore();
  }
  pen.restore();
}

/** Text that would take more than `most` lines is cut at the last whole sentence that fits. */
function wrapped(pen: Pen, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && (most < 2 || pen.measureText(longer).width <= width))
      lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  const shorter = text.replace(/(?<=[.!?]) [^.!?]*[.!?]*$/, "");
  return lines.length > most && shorter !== text
    ? wrapped(pen, shorter, width, most)
    : lines.slice(0, most);
}
