import * as bedrooms from "./bedrooms.ts";
import * as callers from "./callers.ts";
import * as contrivances from "./contrivances.ts";
import * as dreads from "./dreads.ts";
import * as guardians from "./guardians.ts";
import * as joinery from "./joinery.ts";
import * as staff from "./staff.ts";

export const INDOORS = {
  ...bedrooms,
  ...callers,
  ...contrivances,
  ...dreads,
  ...guardians,
  ...joinery,
  ...staff,
};
