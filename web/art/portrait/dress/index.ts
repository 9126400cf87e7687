/** How each trade is dressed. */

import type { Drawing, Easel } from "../easel.ts";
import { COAT } from "../parts.ts";
import * as held from "./attributes.ts";
import * as collars from "./collars.ts";
import * as hats from "./hats.ts";

export interface Dress {
  hat: Drawing;
  /** The colour of the coat. */
  cloth: string;
  collar: Drawing;
  attribute: Drawing;
}

function dress(hat: Drawing, cloth: string, collar: Drawing, attribute: Drawing): Dress {
  return { hat, cloth, collar, attribute };
}

export const PLAIN = dress(hats.field, "brown", collars.tie("green"), held.staff);

export const DRESSES = new Map<string, Dress>(
  Object.entries({
    courier: dress(hats.shako, "blue", collars.tunic("red"), held.letter),
    painter: dress(hats.beret, "silver", collars.bow("violet"), held.palette),
    poacher: dress(hats.deerstalker, "brown", collars.scarf("black"), held.rabbit),
    quarrier: dress(hats.kerchief, "black", collars.scarf("white"), held.pick),
    nurse: dress(hats.coif, "blue", collars.cape, held.bottle),
    beekeeper: dress(hats.veil, "white", collars.scarf("white"), held.skep),
    bookmaker: dress(hats.checked, "orange", collars.tie("red"), held.bag),
    dowser: dress(hats.slouch, "black", collars.scarf("blue"), held.fork),
    bailiff: dress(hats.bowler, "brown", collars.tie("black"), held.writ),
    governess: dress(hats.toque, "black", collars.lace, held.globe),
    mender: dress(hats.fez, "brown", collars.apron, held.teacup),
    porter: dress(hats.cap, "green", collars.rope, held.keyboard),
    ventriloquist: dress(hats.boater, "red", collars.bow("blue"), held.doll),
    sweep: dress(hats.stovepipe, "black", collars.scarf("red"), held.brush),
    miner: dress(hats.helmet, "blue", collars.rope, held.bucket),
    mason: dress(hats.folded, "silver", collars.apron, held.mallet),
    witness: dress(hats.homburg, "black", collars.upturned, held.watch),
    herder: dress(hats.turban, "brown", collars.fleece, held.crook),
    model: dress(hats.diadem, "violet", collars.drape, held.trident),
    barrister: dress(hats.wig, "black", collars.bands, held.brief),
  }),
);

export function drawCoat(easel: Easel, { cloth }: Dress): void {
  const pen = easel.body(COAT, cloth, 0.45);
  pen.hatch(COAT, 2.6, 62);
  pen.hatch("M60 78Q118 88 120 140L70 180H30Q66 130 60 78", 2.2, -40);
  pen.cut("M-82 92Q-70 120-76 160M86 88Q72 120 78 160", 2.6);
  pen.line(COAT, 1.8);
}
