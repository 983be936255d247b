### The lessons of strategy. One idea may serve in more than one game.

strategy = Strategy

# $idea: what the lesson teaches.
strategy-name =
    { $idea ->
        [big-pit] The big pit
        [double-threat] The double threat
        [slow-moves] Slow moves
        [starving] Starving
        [combination] Again, then capture
        [spoiling] Spoiling a count
       *[race] The race
    }

# $idea: what the lesson teaches.
# $rules: oware, kalah or mangala.
strategy-idea =
    { $idea ->
        [big-pit] A big pit goes right round and takes several pits at once. Build it up to the right count, then let it go.
        [double-threat] Threaten two captures at once, and the computer cannot guard against both.
        [slow-moves] Near the end, move your { seeds-word } without letting them leave your row. The other side will run out of moves first.
        [starving] If the computer’s row is empty and you cannot feed it, you keep all that is in yours.
        [combination] An extra turn moves { seeds-word } about. So it can set up a capture, and the computer gets no reply.
        [spoiling] The computer has a pit with just the count for an extra turn. Sow into it, and that count is spoilt.
       *[race] The first to empty their row takes the other. Count your moves, and the computer’s.
    }

# $idea: what the lesson teaches.
strategy-aim =
    { $idea ->
        [big-pit] Bring the big pit to the right count.
        [double-threat] Prepare a capture that nothing can stop.
        [combination] Earn the extra turn that leads to a big capture.
        [spoiling] Leave it no extra turn.
       *[other] Find the only move that wins.
    }

# This must be true of every wrong move of the lesson.
# $idea: what the lesson teaches.
strategy-miss =
    { $idea ->
        [big-pit] The big pit does not have the right count.
        [double-threat] After that move, the computer can guard everything.
        [combination] That move leads to no big capture in this turn.
        [spoiling] The computer still has an extra turn.
       *[other] That move lets the win slip.
    }
