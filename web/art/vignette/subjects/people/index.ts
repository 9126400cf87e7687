import * as ages from "./ages.ts";
import * as folk from "./folk.ts";
import * as gentry from "./gentry.ts";
import * as outdoors from "./outdoors.ts";
import * as resting from "./resting.ts";
import * as staff from "./staff.ts";
import * as throngs from "./throngs.ts";
import * as uncanny from "./uncanny.ts";

export const PEOPLE = {
  ...folk,
  ...ages,
  ...gentry,
  ...staff,
  ...outdoors,
  ...resting,
  ...throngs,
  ...uncanny,
};
