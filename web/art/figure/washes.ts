/** Middling tones, so that each shows on both light and dark paper. */
export const WASHES = new Map(
  Object.entries({
    white: "#d8d2c0",
    yellow: "#d9a514",
    orange: "#dd7a22",
    red: "#c4402c",
    pink: "#e07f92",
    violet: "#8a5fbf",
    blue: "#3f7fc0",
    green: "#4a9468",
    brown: "#96642f",
    black: "#55535a",
    silver: "#8fa0ac",
  }),
);
