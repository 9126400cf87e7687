export const CITY = {};
