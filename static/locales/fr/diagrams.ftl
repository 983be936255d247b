### The diagrams of the rules, whose own words are in guide.html.

diagram-before = Avant
diagram-after = Après

# A screen reader speaks this in place of the two pictures.
# $before, $after: the two rows in words.
# $ply: the move in words.
diagram-in-words = Avant. { $before } { $ply } Après. { $after }

# $number: its place in the list, from 1.
try-in-lesson = Essayer dans la leçon { $number }
