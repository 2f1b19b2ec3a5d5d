// Both languages group digits alike.

const GROUPED = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const ROUNDED = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** @param {number | bigint} number */
export const grouped = (number) => GROUPED.format(number);

/** At most four characters, to fit a square. @param {number} number */
export const compact = (number) => COMPACT.format(number);

/**
 * @param {number} seconds
 * @param {string[]} units for seconds, thousandths and millionths
 */
export function duration(seconds, units) {
  const rounded = Number(seconds.toPrecision(2));
  const step = rounded >= 1 ? 0 : rounded >= 1e-3 ? 1 : 2;
  return `${ROUNDED.format(rounded * 1000 ** step)} ${units[step]}`;
}
