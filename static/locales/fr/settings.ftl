### The options, the keys, and exporting, importing or erasing its data.

language = Langue
options = Options
sowing-speed = Vitesse du semis
accessibility = Accessibilité
keyboard-shortcuts = Touches du clavier
keys-scope = Elles agissent quand le focus est sur le plateau. Avec un lecteur d’écran, entrez-y par Tab, ou passez en mode focus (formulaire).
device-heading = Sur cet appareil
update = Mettre à jour
new-version = Nouvelle version

# This sentence follows transfer-imported.
data-not-saved = Mais le navigateur ne les garde pas : elles disparaîtront à votre départ.

data-heading = Vos données
data-purpose = Parties, résultats, progrès et réglages, dans un seul fichier. L’importer complète ce qui est sur l’appareil.
export-data = Exporter
import-data = Importer
erase-data = Tout effacer
confirm-erase = Oui, effacer
cancel = Non, ne rien changer

# $reason: unreadable, empty, too-large, foreign, record, newer or ruined.
# $megabytes: the largest size allowed.
transfer-refused =
    { $reason ->
        [unreadable] Ce fichier n’a pas pu être lu. { -nothing-changed }
        [empty] Ce fichier est vide. { -nothing-changed }
        [too-large] Ce fichier dépasse { $megabytes } Mo. { -nothing-changed }
        [foreign] Ce fichier n’a pas été exporté par ce jeu. { -nothing-changed }
        [record] Ce fichier contient des parties notées, et non une sauvegarde : ouvrez-le avec « { import-tab } », dans « { section-games } ».
        [newer] Ce fichier vient d’une version plus récente : mettez le jeu à jour. { -nothing-changed }
       *[ruined] Ce fichier est endommagé : il n’y reste ni partie, ni résultat, ni progrès. { -nothing-changed }
    }

# $damage: the text of damage-none or damage-parts.
transfer-file-damaged = Le fichier est endommagé. { $damage }

speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
option-previews = Aperçu du coup
option-previews-purpose = Un appui long, le survol ou le clavier montre où finit le semis et ce qu’il prend.
option-sounds = Sons
option-sounds-purpose = Le semis, les prises et la fin de la partie.
option-vibration = Vibration
option-vibration-purpose = Vos coups, les prises et la fin de la partie.
option-face-to-face = Face à face
option-face-to-face-purpose = Posez l’appareil entre vous : chacun lit son camp à l’endroit.
option-lying = Plateau couché
option-lying-purpose = Sur un écran vertical, votre rangée est en bas et non à gauche. Les trous sont plus petits.
option-confirm = Confirmer les coups
option-confirm-purpose = Un appui choisit le trou, un second le joue.
option-numbers-only = Chiffres seuls
option-numbers-only-purpose = Un plateau uni, avec de grands chiffres.
option-brief = Annonces brèves
option-brief-purpose = Moins de mots pour le lecteur d’écran.
key-digits = 1 à 6
key-digits-purpose = Jouer ce trou. En AZERTY, Maj est inutile
key-tab = Tab
key-tab-purpose = Parcourir vos trous
key-arrows = Flèches
key-arrows-purpose = Parcourir les deux rangées
key-home-end = Début, Fin
key-home-end-purpose = Aller au trou 1, au trou 6
key-enter = Entrée, Espace
key-enter-purpose = Jouer le trou atteint
key-escape = X, Échap
key-escape-purpose = Abréger le semis, ou renoncer au trou choisi

# $added, $known: how many of the file’s games were new, and how many were not.
transfer-imported =
    Vos données sont importées : { $added ->
        [0] aucune nouvelle partie
        [1] 1 nouvelle partie
       *[other] { $added } nouvelles parties
    }{ $known ->
        [0] .
        [1] , 1 était déjà là.
       *[other] , { $known } étaient déjà là.
    }

import-keeping = Enregistrement des parties…
transfer-no-room = { -no-room } : les parties de ce fichier n’y tiennent pas. { -make-room }
transfer-may-erase = Effacer pour de bon les parties, les résultats, les progrès et les réglages de cet appareil ? Pour en garder une copie, exportez-les d’abord.
transfer-erased = Tout est effacé.
option-letters = Coups en lettres
option-letters-purpose = Les listes notent A à F et a à f, comme en club.
