### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = Ce lien ne peut pas être ouvert : { $reason }. Votre partie est intacte.

# $address: the end of the address, as it was typed.
notice-unknown-address = Cette version n’a pas de page « { $address } ». Votre partie est intacte.

# $damage: the text of damage-none or damage-parts.
notice-damaged = La sauvegarde était endommagée. { $damage } Une copie en est conservée.

damage-none = Rien n’est perdu.

# $parts: some of the damage-part messages, as a list.
damage-parts = Illisible, en tout ou en partie : { $parts }.

notice-computer-failed = L’ordinateur n’a pas pu jouer : { -no-answer }. Votre partie est intacte.
notice-storage-full = Non enregistré : le stockage est plein. Exportez vos données pour garder vos derniers changements, et supprimez des parties pour faire de la place.
notice-storage-blocked = Le navigateur refuse d’enregistrer. Vous pouvez jouer, mais exportez vos données avant de partir. D’anciennes parties peuvent manquer dans la liste et dans l’export.
notice-unsaved = Non enregistré.
notice-may-be-evicted = Safari peut effacer vos parties et vos progrès après une semaine d’absence. Pour les garder, exportez-les depuis les options du menu, installez le jeu (Partager, puis « Sur l’écran d’accueil » ou « Ajouter au Dock ») et importez-les dedans.
notice-newer-save = Rien n’est enregistré pour l’instant : votre sauvegarde, intacte, vient d’une version plus récente. Vous pouvez jouer en attendant la mise à jour, proposée en haut de l’écran.
damage-part-game = la partie en cours
damage-part-set-aside = les parties mises de côté
damage-part-results = les résultats
damage-part-progress = les leçons et problèmes réussis
damage-part-archive = les parties gardées
damage-part-settings = les réglages
