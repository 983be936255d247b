### What came of an export.

export-downloaded = Cherchez le fichier « awale » dans vos téléchargements.
export-shared = Le fichier « awale » est parti là où vous l’avez demandé.
export-refused = Fichier non enregistré : le partage a échoué. Réessayez avec « { share-file } ».
share-file = Partager le fichier
