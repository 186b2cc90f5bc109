// The oldest browser that the page must work in. Old iPads end at iOS 15.
import { createRequire } from "node:module";

const oldestSafari = 15.4;

export const browserslist = [`safari ${oldestSafari}`, `ios_saf ${oldestSafari}`];

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

function inOldestSafari({ __compat }) {
  return [__compat?.support.safari_ios ?? []]
    .flat()
    .some(({ version_added, prefix, flags }) => !prefix && !flags && parseFloat(String(version_added).replace("≤", "")) <= oldestSafari);
}

const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([object, own]) =>
  Object.entries(own).filter(([name]) => name !== "__compat").map(([name, data]) => ({ object, property: name.replace(/_static$/, ""), usable: inOldestSafari(data) })),
);
const usableNames = new Set(members.filter(({ usable }) => usable).map(({ property }) => property));
const newer = members.filter(({ usable }) => !usable);
const newerOnElements = newer.filter(({ object, property }) => /^(HTML\w*)?Element$/.test(object) && !usableNames.has(property)).map(({ property }) => property);

/**
 * The members that the oldest Safari lacks, for ESLint's no-restricted-properties. They include
 * what eslint-plugin-compat overlooks: static methods such as AbortSignal.timeout, and the methods
 * of elements. ESLint knows no types, so an element's method is matched by its name alone, unless
 * an older interface has a member of the same name.
 */
export const newerMembers = [
  ...newer.map(({ object, property }) => ({ object, property })),
  ...[...new Set(newerOnElements)].map((property) => ({ property })),
].map((member) => ({ ...member, message: `Safari ${oldestSafari} lacks it.` }));
