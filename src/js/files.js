// The exported file, out and in. It never passes through a server.

/** Safari reads the file only once the person has agreed to the download. */
const KEEP_MILLIS = 600_000;

/** @param {string} text */
export function download(text) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const link = document.createElement('a');
  link.download = `awale-${local.toISOString().slice(0, 10)}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_MILLIS, link.href);
}

/**
 * @param {HTMLInputElement} input
 * @param {number} mostBytes
 * @param {(text: unknown) => void} then Gets null if the file cannot be read.
 */
export function readChosenFile(input, mostBytes, then) {
  const file = input.files?.[0];
  if (!file) return;
  // Unlike `file.text()`, it follows a byte-order mark.
  const reader = new FileReader();
  reader.onloadend = () => {
    // Or choosing the same file again would raise no event.
    input.value = '';
    then(reader.result);
  };
  reader.readAsText(file.slice(0, mostBytes));
}
