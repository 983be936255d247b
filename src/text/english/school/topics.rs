use crate::school::Topic;
use crate::text::Entry;

pub fn topic(topic: Topic) -> Entry {
    match topic {
        Topic::OwareSowing => Entry(
            "Sowing",
            "Your row is the near one. Choose one of your pits: its seeds are dropped one by one \
             into the pits that follow, counter-clockwise.",
        ),
        Topic::OwareCapture => Entry(
            "Capturing",
            "If your last seed brings one of the computer’s pits to 2 or 3 seeds, you take them.",
        ),
        Topic::OwareChain => Entry(
            "Several pits at once",
            "After a capture you take the pit before it too, if it is the computer’s and holds 2 \
             or 3 seeds. And so on, backwards.",
        ),
        Topic::OwareLap => Entry(
            "The long lap",
            "With 12 seeds or more you go right round the board, and skip the pit you started \
             from. Some pits then get two seeds.",
        ),
        Topic::OwareFeeding => Entry(
            "Feeding",
            "When the other row is empty, you must put a seed in it. If you cannot, the game ends \
             and you take your own row.",
        ),
        Topic::OwareGrandSlam => Entry(
            "The grand slam",
            "A move that would take all of the computer’s seeds is allowed, but it takes nothing.",
        ),
        Topic::OwareEnding => Entry(
            "Winning",
            "There are 48 seeds. The first to capture 25 wins at once. You have 22.",
        ),
        Topic::OwareGuard => Entry(
            "Guarding your pits",
            "The computer captures as you do, so a pit of 1 or 2 seeds is in danger. Sow it, or \
             fill it up.",
        ),

        Topic::KalahSowing => Entry(
            "Sowing",
            "Your row is the near one, and your store is at its end. A pit’s seeds are dropped \
             one by one, counter-clockwise, into your store too.",
        ),
        Topic::KalahExtraTurn => Entry(
            "The extra turn",
            "Each seed in your store is a point. If the last seed falls there, you move again.",
        ),
        Topic::KalahCapture => Entry(
            "Capturing",
            "If your last seed falls in an empty pit of yours, and the facing pit holds seeds, \
             you take them with it.",
        ),
        Topic::KalahLap => Entry(
            "The long lap",
            "You never sow into the computer’s store. So 13 seeds go right round, and end in the \
             pit that you have just emptied.",
        ),
        Topic::KalahEnding => Entry(
            "Winning",
            "The game ends as soon as a row is empty. Each side then stores what is left in its \
             own row, and the fuller store wins.",
        ),
        Topic::KalahTwoTurns => Entry(
            "Turn after turn",
            "When two sowings can each end in your store, the order matters: sowing one may spoil \
             the other’s count.",
        ),
        Topic::KalahGuard => Entry(
            "Guarding your pits",
            "The computer captures as you do. Your seeds are in danger when they face an empty \
             pit that it can reach.",
        ),

        Topic::MangalaSowing => Entry(
            "Sowing",
            "Your row is the near one, and your store is at its end. One stone stays in the pit \
             you play. The others are dropped one by one, counter-clockwise.",
        ),
        Topic::MangalaLoneStone => Entry(
            "The lone stone",
            "A stone that is alone in its pit does not stay there: it moves on one place.",
        ),
        Topic::MangalaExtraTurn => Entry(
            "The extra turn",
            "You sow into your store too, where each stone is a point. If the last stone falls \
             there, you move again.",
        ),
        Topic::MangalaEvenCapture => Entry(
            "Capturing an even pit",
            "If your last stone brings one of the computer’s pits to an even number, you take \
             that pit.",
        ),
        Topic::MangalaFacingCapture => Entry(
            "Capturing across",
            "If your last stone falls in an empty pit of yours, and the facing pit holds stones, \
             you take them with it.",
        ),
        Topic::MangalaLap => Entry(
            "The long lap",
            "You never sow into the computer’s store. So a long sowing can come back round to your \
             own row, and capture there.",
        ),
        Topic::MangalaEnding => Entry(
            "Winning",
            "The game ends as soon as a row is empty, and its owner takes all that is left! The \
             fuller store wins. Find the first move: the second will follow.",
        ),
        Topic::MangalaGuard => Entry(
            "Guarding your pits",
            "The computer captures as you do, so an odd pit within its reach is in danger. One \
             more stone saves it from that capture.",
        ),
    }
}
