export const INDOORS = {};
