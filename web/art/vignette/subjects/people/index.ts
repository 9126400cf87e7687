export const PEOPLE = {};
