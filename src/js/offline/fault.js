/** Says why a file is not in the cache. Pages of other builds read it, so it must keep its form. */
export class CacheFault extends Error {
  /**
   * @param {string} file
   * @param {'network' | 'stalled' | 'status' | 'altered' | 'no-room' | 'refused'} cause
   * @param {number} [status] The HTTP status, where that is the cause.
   */
  constructor(file, cause, status = 0) {
    super(`${file}: ${cause} ${status || ''}`);
    this.report = { file, cause, status };
  }
}

/**
 * @param {unknown} error
 * @returns What to tell a page of the error, if its cause is known.
 */
export const reportOf = (error) => (error instanceof CacheFault ? error.report : undefined);
