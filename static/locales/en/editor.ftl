### Setting up a position.

editor-purpose = Fill in each pit, or paste a position.
side-to-move = Side to move
moves-since-capture = Moves since the last capture
position-notation = Position as text
position-notation-purpose = South’s pits 1 to 6, North’s, the two scores, then S or N.
starting-position = Starting position
empty-all = Empty all
position-impossible = This position is impossible.
flaw-empty-link = This link holds no position. Paste one that “Share the position” gives.

# $reason: a clause from errors.ftl.
flaw-bad-link = This link cannot be opened: { $reason }.

analyse = Analyse

# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
editor-pit = { side-name }’s pit { $pit }

# Oware has no stores.
# $side: south or north.
# $rules: oware, kalah or mangala.
editor-score =
    { $rules ->
        [oware] { side-name }’s score
       *[other] { side-name }’s store
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
editor-total = Total: { seed-count }, out of { seed-totals }.

# $field: the name of a field of the form.
# $text: words quoted from a link, a record or a form.
flaw-not-a-count = { $field }: “{ $text }” is not a count.

# $field: the name of a field of the form.
flaw-too-many = { $field }: the number is far too large.

# $reason: one of the position messages of errors.ftl.
flaw-whole-position = { $reason }.

-would-be-over = the game would be over

# $side: south or north.
flaw-has-won = { side-name } has 25 seeds or more: { -would-be-over }.

# $side: south or north.
flaw-empty-row = { side-name }’s row is empty: { -would-be-over }.

# $side: south or north.
flaw-starved = { side-name }’s row is empty and cannot be fed: { -would-be-over }.

flaw-no-capture = After 100 moves without a capture, { -would-be-over }.
editor-tab = Position
