### What came of an export.

export-downloaded = Cherchez le fichier « awale » dans vos téléchargements.
export-shared = Le fichier « awale » a été transmis à l’application ou à l’emplacement choisi.
export-refused = Le fichier est prêt, mais pas enregistré : le partage n’a pas abouti. Utilisez « { share-file } » pour réessayer.
share-file = Partager le fichier
