import type { Pen } from "../../figure/pen/pen.ts";
import { CITY } from "./city/index.ts";
import { INDOORS } from "./indoors/index.ts";
import { PEOPLE } from "./people/index.ts";
import { WILDS } from "./wilds/index.ts";

/** A subject stands on y = 140, and keeps within 135 of the middle across and -160 above. */
export const SUBJECTS = new Map<string, (pen: Pen) => void>(
  Object.entries({ ...PEOPLE, ...WILDS, ...INDOORS, ...CITY }),
);
