### The offline copy, and installing the app.

ready-offline = Prêt hors ligne
offline-caching = Préparation du jeu hors ligne…
offline-cached = Le jeu est prêt : il fonctionne aussi hors ligne.
offline-uncacheable = Ici, le jeu ne fonctionne qu’en ligne : la navigation est privée, le stockage est bloqué ou l’adresse n’est pas en HTTPS.
offline-retry = Relancer le téléchargement

# These two follow offline-cached.
offline-updating = Recherche de la nouvelle version…
offline-update-failed = Une nouvelle version n’a pas pu être téléchargée.

offline-uncached = Le jeu n’a pas pu être gardé pour jouer hors ligne.

# One of these three follows offline-uncached or offline-update-failed.
# $file: a path, such as icons/favicon.png. $cause: network, stalled, altered, not-script, no-room or refused.
offline-fault =
    { $cause ->
        [network] La connexion a échoué pendant le téléchargement de { $file }.
        [stalled] Le site a cessé de répondre pendant l’envoi de { $file }.
        [altered] Le site a modifié { $file }, ou a envoyé autre chose à sa place.
        [not-script] Le site ne fournit pas { $file } comme un script.
        [no-room] La place manque sur cet appareil pour { $file }.
       *[refused] Le navigateur a refusé { $file }.
    }
# $status: a number, such as 404.
offline-fault-status = Le site a répondu par l’erreur HTTP { $status } pour { $file }.
offline-fault-unknown = Le téléchargement a été interrompu.

install = Installer le jeu
install-on-ios = Pour l’installer : touchez Partager, puis « Sur l’écran d’accueil ». Le jeu installé a sa propre sauvegarde : pour y retrouver vos parties, exportez-les d’ici, puis importez-les là-bas, depuis les options du menu.

# A first visit may have to say this before the other notices have arrived.
notice-language-failed = Cette langue n’a pas pu être chargée. Vérifiez la connexion, puis réessayez.
