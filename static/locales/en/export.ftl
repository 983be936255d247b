### What came of an export.

export-downloaded = Look for the “awale” file in your downloads.
export-shared = The “awale” file has been handed to the app or the place that you chose.
export-refused = The file is ready, but not saved: the share sheet did not take it. Use “{ share-file }” to try again.
share-file = Share the file
