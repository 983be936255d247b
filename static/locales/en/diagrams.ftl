### The diagrams of the rules, whose own words are in guide.html.

diagram-before = Before
diagram-after = After

# A screen reader speaks this in place of the two pictures.
# $before, $after: the two rows in words.
# $ply: the move in words.
diagram-in-words = Before. { $before } { $ply } After. { $after }

# $number: its place in the list, from 1.
try-in-lesson = Try it in lesson { $number }
