export const WILDS = {};
