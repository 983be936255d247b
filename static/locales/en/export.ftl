### What came of an export.

export-downloaded = Look for the “awale” file in your downloads.
export-shared = The “awale” file went where you chose.
export-refused = Not saved: sharing the file did not work. Try again with “{ share-file }”.
share-file = Share the file
