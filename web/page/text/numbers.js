// Numbers as text, and back. Both languages group digits alike.

const GROUPED = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const ROUNDED = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** Chances below this are not worth their zeros. */
const LEAST_PERCENT = 0.01;

/** @param {number | bigint} number */
export const grouped = (number) => GROUPED.format(number);

/** At most four characters, to fit a square. @param {number} number */
export const compact = (number) => COMPACT.format(number);

/** To two significant digits. @param {number} number */
export const rounded = (number) => ROUNDED.format(number);

/** @param {number} chance from 0 to 1 */
export const percent = (chance) =>
  100 * chance < LEAST_PERCENT ? `< ${LEAST_PERCENT}%` : `${rounded(100 * chance)}%`;

/**
 * @param {number} seconds
 * @param {string[]} units for seconds, and then each a thousandth of the last
 */
export function duration(seconds, units) {
  let amount = Number(seconds.toPrecision(2));
  let unit = 0;
  while (amount < 0.995 && unit < units.length - 1) {
    amount *= 1000;
    unit++;
  }
  return `${rounded(amount)} ${units[unit]}`;
}

/** As a stopwatch shows it, such as 2:05. @param {number} milliseconds */
export function minutesAndSeconds(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} bytes */
export const size = (bytes) => (bytes < 2 ** 20 ? `${bytes >> 10} KiB` : `${bytes >> 20} MiB`);

/**
 * The number that a text stands for, if it is whole and in range.
 * @param {string} text
 * @param {number} least
 * @param {number} most
 */
export function whole(text, least, most) {
  const number = Number(text);
  return /^-?\d+$/.test(text) && number >= least && number <= most ? number : undefined;
}

/** Typed digits may be full-width, or grouped. @param {string} text */
export const plainDigits = (text) => text.normalize("NFKC").replace(/[\s,_]/g, "");
