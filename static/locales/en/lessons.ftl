### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Learn a game in five minutes, one move at a time.
lesson-marked-done = done
lessons-all-done = You have done every lesson!
on-to-puzzles = On to the puzzles

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Lessons done: { $done } of { $total }

lesson-well-done = Well done!
lesson-course-done = That was the last lesson.
lesson-that-was-it = That was the move to find.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Lesson { $number } of { $total }: { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Make the last { seed-word } fall in your pit { $pit }.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-across = Make the last { seed-word } fall in the computer’s pit { $pit }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = Capture { seed-count }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Sow { seed-count } in your store, in one move.

lesson-oware-sowing = Sowing
lesson-oware-sowing-rule = Your pits have a ring round them. Pick one: its seeds drop one by one into the next pits, counter-clockwise.
lesson-oware-capture = Capturing
lesson-oware-capture-rule = If your last seed brings one of the computer’s pits to 2 or 3 seeds, you take them.
lesson-oware-chain = Several pits at once
lesson-oware-chain-rule = After a capture you take the pit before it too, if it is the computer’s and holds 2 or 3 seeds. And so on, backwards.
lesson-oware-lap = The long lap
lesson-oware-lap-rule = With 12 seeds or more you go right round the board, and skip the pit you started from. Some pits then get two seeds.
lesson-oware-feeding = Feeding
lesson-oware-feeding-rule = When the other row is empty, you must put a seed in it. If you cannot, the game ends and you take your own row.
lesson-oware-grand-slam = The grand slam
lesson-oware-grand-slam-rule = A move that would take all of the computer’s seeds is allowed, but it takes nothing.
lesson-oware-ending = Winning
lesson-oware-ending-rule = There are 48 seeds. The first to capture 25 wins at once. You have 22.
lesson-oware-guard = Guarding your pits
lesson-oware-guard-rule = The computer captures as you do, so a pit of 1 or 2 seeds is in danger. Sow it, or fill it up.
lesson-kalah-sowing = Sowing
lesson-kalah-sowing-rule = Your pits have a ring round them, with your store at their end. A pit’s seeds drop one by one, counter-clockwise, into your store too.
lesson-kalah-extra-turn = The extra turn
lesson-kalah-extra-turn-rule = Each seed in your store is a point. If the last seed falls there, you move again.
lesson-kalah-capture = Capturing
lesson-kalah-capture-rule = If your last seed falls in an empty pit of yours, and the facing pit holds seeds, you take them with it.
lesson-kalah-lap = The long lap
lesson-kalah-lap-rule = You never sow into the computer’s store. So 13 seeds go right round, and end in the pit you just emptied.
lesson-kalah-ending = Winning
lesson-kalah-ending-rule = The game ends as soon as a row is empty. Each side then stores what is left in its own row, and the fuller store wins.
lesson-kalah-two-turns = Turn after turn
lesson-kalah-two-turns-rule = When two pits can each end in your store, the order matters: playing one may spoil the other.
lesson-kalah-guard = Guarding your pits
lesson-kalah-guard-rule = The computer captures as you do. Your seeds are in danger when they face an empty pit that it can reach.
lesson-avalanche-relay = The avalanche
lesson-avalanche-relay-rule = In Avalanche, if your last seed falls in a pit that was not empty, you lift that whole pit and sow on. An empty pit ends your turn.
lesson-avalanche-extra-turn = On to the store
lesson-avalanche-extra-turn-rule = If the last sowing ends in your store, you move again. Follow the avalanche from pit to pit.
lesson-avalanche-harvest = Going round
lesson-avalanche-harvest-rule = Nothing is captured here: only seeds sown in your store count. A long avalanche passes it more than once.
lesson-mangala-sowing = Sowing
lesson-mangala-sowing-rule = Your pits have a ring round them, with your store at their end. One stone stays in the pit you play. The others drop one by one, counter-clockwise.
lesson-mangala-lone-stone = The lone stone
lesson-mangala-lone-stone-rule = A lone stone does not stay in its pit: it moves on one place.
lesson-mangala-extra-turn = The extra turn
lesson-mangala-extra-turn-rule = You sow into your store too, where each stone is a point. If the last stone falls there, you move again.
lesson-mangala-even-capture = Capturing an even pit
lesson-mangala-even-capture-rule = If your last stone brings one of the computer’s pits to an even number, you take that pit.
lesson-mangala-facing-capture = Capturing across
lesson-mangala-facing-capture-rule = If your last stone falls in an empty pit of yours, and the facing pit holds stones, you take them with it.
lesson-mangala-lap = The long lap
lesson-mangala-lap-rule = You never sow into the computer’s store. So a long sowing can come back round to your own row, and capture there.
lesson-mangala-ending = Winning
lesson-mangala-ending-rule = The game ends as soon as a row is empty, and its owner takes all that is left! The fuller store wins. Find the first move: the second will follow.
lesson-mangala-guard = Guarding your pits
lesson-mangala-guard-rule = The computer captures as you do, so an odd pit within its reach is in danger. Add a stone to save it.
aim-play-again = Earn an extra turn.
aim-play-again-twice = Earn an extra turn, and keep another in reserve.
aim-feed = Feed the computer.
aim-relay = Set off an avalanche.
aim-win = Win the game now.
aim-guard = Leave the computer nothing to take.
