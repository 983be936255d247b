// Giving a link away. Its game is in the fragment, which no server sees.

/**
 * @param {string} fragment
 * @param {(link: string, isCopied: boolean) => void} otherwise Called unless the share sheet opens.
 */
export async function share(fragment, otherwise) {
  const url = new URL(`./#${fragment}`, location.href).href;
  try {
    return await navigator.share({ url });
  } catch (error) {
    // The person has closed the sheet.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(url);
    otherwise(url, true);
  } catch {
    otherwise(url, false);
  }
}
