import type { Pen } from "../pen/pen.ts";
import * as arms from "./arms.ts";
import * as clothing from "./clothing.ts";
import * as comforts from "./comforts.ts";
import * as emblems from "./emblems.ts";
import * as instruments from "./instruments.ts";
import * as lights from "./lights.ts";
import * as locks from "./locks.ts";
import * as masonry from "./masonry.ts";
import * as music from "./music.ts";
import * as nursery from "./nursery.ts";
import * as ornaments from "./ornaments.ts";
import * as playthings from "./playthings.ts";
import * as pottery from "./pottery.ts";
import * as remains from "./remains.ts";
import * as schoolroom from "./schoolroom.ts";
import * as sculpture from "./sculpture.ts";
import * as tableware from "./tableware.ts";
import * as tools from "./tools.ts";
import * as trades from "./trades.ts";
import * as writings from "./writings.ts";

/** Each file of objects exports one drawing for each figure word, under that word. */
export const OBJECTS = new Map<string, (pen: Pen) => void>(
  Object.entries({
    ...arms,
    ...clothing,
    ...comforts,
    ...emblems,
    ...instruments,
    ...lights,
    ...locks,
    ...masonry,
    ...music,
    ...nursery,
    ...ornaments,
    ...playthings,
    ...pottery,
    ...remains,
    ...schoolroom,
    ...sculpture,
    ...tableware,
    ...tools,
    ...trades,
    ...writings,
  }),
);
