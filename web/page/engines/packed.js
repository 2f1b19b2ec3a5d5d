// Data that a page in one file carries with it, compressed with gzip and in base 64.

/** @param {string} id */
export const isEmbedded = (id) => document.getElementById(id) !== null;

/** The contents of one of the page's own script elements. @param {string} id */
export const embedded = (id) => unpacked(document.getElementById(id)?.textContent ?? "");

/** @param {string} packed */
export function unpacked(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
