### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Learn a game in five minutes, one move at a time.
lesson-marked-done = done
lessons-all-done = You have done every lesson!
on-to-puzzles = On to the puzzles

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Lessons done: { $done } of { $total }

lesson-well-done = Well done!
lesson-course-done = That was the last lesson of this course.
lesson-that-was-it = That was the move to find.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Lesson { $number } of { $total }: { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Make the last { seed-word } fall in your pit { $pit }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = Capture { seed-count }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Sow { seed-count } in your store, in one move.

aim-play-again = Earn an extra turn.
aim-play-again-twice = Earn an extra turn, and keep another in reserve.
aim-feed = Feed the computer.
aim-relay = Set off an avalanche.
aim-win = Win the game now.
aim-guard = Leave the computer nothing to take.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-sow = Play pit { $pit }, the one with the star, and count its { seeds-word }.

# $lesson: the game and the lesson.
lesson-name =
    { $lesson ->
        [oware-sowing] Sowing
        [oware-capture] Capturing
        [oware-chain] Several pits at once
        [oware-lap] The long lap
        [oware-feeding] Feeding
        [oware-grand-slam] The grand slam
        [oware-ending] Winning
        [oware-guard] Guarding your pits
        [kalah-sowing] Sowing
        [kalah-extra-turn] The extra turn
        [kalah-capture] Capturing
        [kalah-lap] The long lap
        [kalah-ending] Winning
        [kalah-two-turns] Turn after turn
        [kalah-guard] Guarding your pits
        [avalanche-relay] The avalanche
        [avalanche-extra-turn] On to the store
        [avalanche-harvest] Going round
        [mangala-sowing] Sowing
        [mangala-lone-stone] The lone stone
        [mangala-extra-turn] The extra turn
        [mangala-even] Capturing an even pit
        [mangala-facing] Capturing across
        [mangala-lap] The long lap
        [mangala-ending] Winning
       *[mangala-guard] Guarding your pits
    }

# A lesson on sowing says this after the move, and any other before it.
# $lesson: the game and the lesson.
lesson-rule =
    { $lesson ->
        [oware-sowing] The seeds drop one by one into the next pits, counter-clockwise.
        [oware-capture] If your last seed brings one of the computer’s pits to 2 or 3 seeds, you take them.
        [oware-chain] After a capture you take the pit before it too, if it is the computer’s and holds 2 or 3 seeds. And so on, backwards.
        [oware-lap] With 12 seeds or more you go right round the board, and skip the pit you started from. Some pits then get two seeds.
        [oware-feeding] When the other row is empty, you must put a seed in it. If you cannot, the game ends and you take your own row.
        [oware-grand-slam] A move that would take all of the computer’s seeds is allowed, but it takes nothing.
        [oware-ending] There are 48 seeds. The first to capture 25 wins at once. You have 22.
        [oware-guard] The computer captures as you do, so a pit of 1 or 2 seeds is in danger. Sow it, or fill it up.
        [kalah-sowing] The seeds drop one by one, counter-clockwise, into your store too.
        [kalah-extra-turn] Each seed in your store is a point. If the last seed falls there, you move again.
        [kalah-capture] If your last seed falls in an empty pit of yours, and the facing pit holds seeds, you take them with it.
        [kalah-lap] You never sow into the computer’s store. So 13 seeds go right round, and end in the pit you just emptied.
        [kalah-ending] The game ends as soon as a row is empty. Each side then stores what is left in its own row, and the fuller store wins.
        [kalah-two-turns] When two pits can each end in your store, the order matters: playing one may spoil the other.
        [kalah-guard] The computer captures as you do. Your seeds are in danger when they face an empty pit that it can reach.
        [avalanche-relay] In Avalanche, if your last seed falls in a pit that was not empty, you lift that whole pit and sow on. An empty pit ends your turn.
        [avalanche-extra-turn] If the last sowing ends in your store, you move again. Follow the avalanche from pit to pit.
        [avalanche-harvest] Nothing is captured here: only seeds sown in your store count. A long avalanche passes it more than once.
        [mangala-sowing] One stone stays in the pit. The others drop one by one, counter-clockwise.
        [mangala-lone-stone] A lone stone does not stay in its pit: it moves on one place.
        [mangala-extra-turn] You sow into your store too, where each stone is a point. If the last stone falls there, you move again.
        [mangala-even] If your last stone brings one of the computer’s pits to an even number, you take that pit.
        [mangala-facing] If your last stone falls in an empty pit of yours, and the facing pit holds stones, you take them with it.
        [mangala-lap] You never sow into the computer’s store. So a long sowing can come back round to your own row, and capture there.
        [mangala-ending] The game ends as soon as a row is empty, and its owner takes all that is left! The fuller store wins. Find the first move: the second will follow.
       *[mangala-guard] The computer captures as you do, so an odd pit within its reach is in danger. Add a stone to save it.
    }
