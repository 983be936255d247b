// Files, out and in. They never pass through a server.

/** Safari reads the file only once the person has agreed to the download. */
const KEEP_MILLIS = 600_000;

/**
 * @param {string} text
 * @param {string} extension
 */
export function download(text, extension) {
  // Android would add `.txt` to the name of a plain text.
  const type = extension === 'json' ? 'application/json' : 'application/octet-stream';
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const link = document.createElement('a');
  link.download = `awale-${local.toISOString().slice(0, 10)}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_MILLIS, link.href);
}

/**
 * @param {HTMLInputElement} input
 * @param {number} mostBytes
 * @param {boolean} asText Or else as an `ArrayBuffer`.
 * @param {(content: unknown) => void} then Gets null if the file cannot be read.
 */
export function readChosenFile(input, mostBytes, asText, then) {
  const file = input.files?.[0];
  if (!file) return;
  // Unlike `file.text()`, it follows a byte-order mark.
  const reader = new FileReader();
  reader.onloadend = () => {
    // Or choosing the same file again would raise no event.
    input.value = '';
    then(reader.result);
  };
  reader[asText ? 'readAsText' : 'readAsArrayBuffer'](file.slice(0, mostBytes));
}
