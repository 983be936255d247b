// The files of this page's own build. Their folder bears its name, so no other build's can answer.

/**
 * @param {string} name
 * @returns {string} Its address.
 */
export const buildFile = (name) => new URL(name, import.meta.url).href;

export const BUILD = import.meta.url.split('/').at(-2);

/**
 * @param {string} name
 * @param {(text: string | undefined) => void} then Gets nothing if the file does not arrive.
 */
export function fetchText(name, then) {
  fetch(buildFile(name))
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined)
    .then(then);
}
