### What the HTML shows before the app runs, or if it fails. The build writes these into index.html,
### so they take no variables and cannot use the other files.

startup-title = Awalé et mancala
startup-loading = Chargement…
startup-description = Jouez à l’awalé, au Kalah ou au mangala turc, contre l’ordinateur ou un ami. Une fois chargé, le jeu fonctionne aussi hors ligne.
failure-title = Le jeu est arrêté
failure-load = Le jeu n’a pas pu être chargé. Vérifiez votre connexion, puis rechargez la page.
failure-crash = Une erreur est survenue. Votre sauvegarde est intacte. Si l’erreur revient, changez de partie : celle-ci sera mise de côté.
failure-old-browser = Ce navigateur est trop ancien, ou WebAssembly y est désactivé. Mettez-le à jour ou prenez-en un autre : il faut au moins Chrome 108, Firefox 115 ou Safari 16.4.
failure-reload = Recharger la page
failure-other-game = Changer de partie
startup-needs-javascript = Activez JavaScript pour jouer.
