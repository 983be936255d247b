### The offline copy, and installing the app.

ready-offline = Prêt hors ligne
offline-caching = Le jeu se prépare à fonctionner hors ligne…
offline-cached = Le jeu est prêt : il fonctionne aussi hors ligne.
offline-uncached = Le jeu n’a pas pu être gardé pour jouer hors ligne : la connexion ou la place manque. Il réessaiera.
offline-uncacheable = Ici, le jeu ne fonctionne qu’en ligne : la navigation est privée, le stockage est bloqué ou l’adresse n’est pas en HTTPS.

install = Installer le jeu
install-on-ios = Pour l’installer : touchez Partager, puis « Sur l’écran d’accueil ». Le jeu installé a sa propre sauvegarde : pour y retrouver vos parties, exportez-les d’ici, puis importez-les là-bas, depuis les options.
