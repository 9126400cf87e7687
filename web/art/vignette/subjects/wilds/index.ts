import * as beasts from "./beasts.ts";
import * as birds from "./birds.ts";
import * as crawlers from "./crawlers.ts";
import * as herds from "./herds.ts";
import * as hollows from "./hollows.ts";
import * as insects from "./insects.ts";
import * as kit from "./kit.ts";
import * as skies from "./skies.ts";
import * as trees from "./trees.ts";
import * as waysides from "./waysides.ts";
import * as wonders from "./wonders.ts";

export const WILDS = {
  ...beasts,
  ...birds,
  ...crawlers,
  ...herds,
  ...hollows,
  ...insects,
  ...kit,
  ...skies,
  ...trees,
  ...waysides,
  ...wonders,
};
