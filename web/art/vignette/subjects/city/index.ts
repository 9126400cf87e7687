import * as creatures from "./creatures.ts";
import * as digging from "./digging.ts";
import * as folk from "./folk.ts";
import * as market from "./market.ts";
import * as sights from "./sights.ts";
import * as streets from "./streets.ts";
import * as wrecks from "./wrecks.ts";

export const CITY = {
  ...creatures,
  ...digging,
  ...folk,
  ...market,
  ...sights,
  ...streets,
  ...wrecks,
};
