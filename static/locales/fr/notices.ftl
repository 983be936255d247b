### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = Ce lien ne peut pas être ouvert : { $reason }. Votre partie est intacte.

# $address: the end of the address, as it was typed.
notice-unknown-address = Cette version du jeu n’a rien à l’adresse « { $address } ». Votre partie est intacte.

# $damage: the text of damage-none or damage-parts.
notice-damaged = La sauvegarde était endommagée. { $damage } Une copie en est conservée.

damage-none = Rien n’est perdu.

# $parts: some of the damage-part messages, as a list.
damage-parts = Illisible, en tout ou en partie : { $parts }.

notice-computer-failed = L’ordinateur n’a pas pu jouer. Votre partie est intacte.
notice-language-failed = Cette langue n’a pas pu être chargée. Vérifiez la connexion, puis réessayez.
notice-storage-full = Le stockage est plein : vos derniers changements ne sont pas enregistrés. Exportez-les pour ne pas les perdre. Supprimer des parties libère de la place, dans « Mes parties ».
notice-storage-blocked = Le navigateur refuse d’enregistrer. Vous pouvez jouer, mais ce que vous faites peut être perdu en quittant la page, sauf si vous l’exportez. Des parties enregistrées plus tôt peuvent manquer, dans la liste comme dans l’export.
notice-unsaved = Non enregistré.
notice-may-be-evicted = Safari peut effacer vos parties et vos progrès après une semaine sans visite. Installer le jeu l’évite : Partager, puis « Sur l’écran d’accueil » ou « Ajouter au Dock ». Exportez d’abord vos données depuis les options, pour les y importer.
notice-newer-save = La sauvegarde vient d’une version plus récente du jeu et reste intacte. Vous pouvez jouer, mais rien ne sera enregistré avant la mise à jour, proposée en haut de l’écran dès qu’elle est téléchargée.
damage-part-game = la partie en cours
damage-part-set-aside = les parties mises de côté
damage-part-results = les résultats
damage-part-progress = les leçons et problèmes réussis
damage-part-archive = les parties gardées
damage-part-settings = les réglages
