use crate::text::guide::{Entry, GameGuide, Guide};

pub static GUIDE: Guide = Guide {
    oware: OWARE,
    kalah: KALAH,
    mangala: MANGALA,
    how_to_play_title: "How to play",
    how_to_play: [
        Entry(
            "Choose.",
            "Tap the game’s name, at the top of the screen, to pick a game and an opponent: the \
             computer, from level 1 to level 6, or a friend on the same device. Each player’s name is \
             beside their row.",
        ),
        Entry(
            "Sow.",
            "Tap or click a pit in your row. With a keyboard, Tab onto the board, then type \
             the pit’s number or press Enter. \
             A tap while seeds are being sown skips to the end, and Options sets their speed.",
        ),
        Entry(
            "Look before you play.",
            "Hold a finger on a pit, hover over it or Tab to it: the board shows where the last seed \
             would fall and what it would take. A long press does not play the move.",
        ),
        Entry(
            "Play your way.",
            "A screen reader announces each move. The buttons under the board read the rows, the \
             score and the moves played, and list the keys. Options has brief announcements, a \
             numbers-only board, and confirmation of moves, with which a long press counts too.",
        ),
        Entry(
            "Change your mind.",
            "Undo takes back your last move, and Redo plays it again. You can also change level \
             in the middle of a game. Either way, a win is then counted as “with help”.",
        ),
        Entry(
            "Play again.",
            "The players take turns to start. If you leave a game unfinished it is set aside, and \
             you can resume it.",
        ),
        Entry(
            "Take it with you.",
            "Add the game to your home screen from the browser’s menu (on an iPhone: Share, then \
             “Add to Home Screen”). After the first visit it needs no connection.",
        ),
    ],
    tips_title: "Tips",
    questions_title: "Common questions",
    questions: [
        Entry(
            "What are the rules, in short?",
            "On your turn, empty one pit of your row and sow its seeds into the pits that follow. \
             Where the last seed falls decides what you capture. Whoever has more at the end wins.",
        ),
        Entry(
            "How do the three games differ?",
            "Oware has no stores: you capture your opponent’s pits of 2 or 3 seeds. In Kalah you \
             also sow into your store, and capture by ending in one of your own empty pits. Turkish \
             Mangala is like Kalah, but one stone stays in the starting pit, you also capture an \
             opponent’s pit by making it even, and whoever’s row runs out takes the rest.",
        ),
        Entry(
            "Where are they played?",
            "Oware, or awalé, is played across West Africa, from Ghana to Côte d’Ivoire, and in the \
             Caribbean. Kalah, devised in the United States in the middle of the last century, is \
             common in North America and Europe. Mangala is played in Turkey, even in schools. \
             “Mancala” is the name of the whole family.",
        ),
        Entry(
            "When do I get an extra turn?",
            "In Kalah and Turkish Mangala, every time your sowing ends in your own store, so several \
             can follow one another. In Oware, never.",
        ),
        Entry(
            "Why can’t I play this pit?",
            "It is empty, it is your opponent’s or, in Oware, it does not feed an opponent who has \
             nothing left. Press it, and the reason appears next to the board.",
        ),
        Entry(
            "Does the game send anything over the internet?",
            "No. It only downloads its own files, and the computer works out its moves on your device.",
        ),
    ],
    privacy: Entry(
        "Nothing leaves your device",
        "There is no account, no advertising and no analytics. Your games, settings and results stay \
         in this browser.",
    ),
};

const OWARE: GameGuide = GameGuide {
    title: "Rules of Oware",
    rules: &[
        Entry(
            "The aim.",
            "Capture more seeds than your opponent. Each player has a row of six pits, with four \
             seeds in each. There are no stores: captured seeds lie beside the board.",
        ),
        Entry(
            "Sowing.",
            "Lift all the seeds from one of your pits and drop them one by one into the following \
             pits, counter-clockwise. With 12 seeds or more, skip the starting pit on every lap.",
        ),
        Entry(
            "Capturing.",
            "If the last seed brings an opponent’s pit to 2 or 3 seeds, you take them. Take the pit \
             before it too, and so on, for as long as it is your opponent’s and holds 2 or 3.",
        ),
        Entry(
            "The grand slam.",
            "A move that would take all your opponent’s seeds is allowed, but takes nothing.",
        ),
        Entry(
            "Feeding.",
            "If your opponent’s row is empty, you must play a move that puts a seed in it.",
        ),
        Entry(
            "The end.",
            "The first to capture 25 seeds wins at once. The game also ends when the player to move \
             cannot feed the other, or after 100 moves in a row without a capture: each side then \
             takes the seeds in its own row. At 24 all, it is a draw.",
        ),
    ],
    tips: [
        Entry(
            "Count first.",
            "Before you sow, work out where your last seed will fall, and then your opponent’s.",
        ),
        Entry(
            "Guard your small pits.",
            "Leave no pit of 1 or 2 seeds within your opponent’s reach: play it, or fill it up.",
        ),
        Entry(
            "Build a big pit.",
            "With 12 seeds or more it goes right round the board, and can take several pits at once.",
        ),
    ],
};

const KALAH: GameGuide = GameGuide {
    title: "Rules of Kalah",
    rules: &[
        Entry(
            "The aim.",
            "Finish with more seeds in your store, the large hollow at the end of your row. Each \
             player has six pits of four seeds (or three, five or six, as you choose).",
        ),
        Entry(
            "Sowing.",
            "Lift all the seeds from one of your pits and drop them one by one, counter-clockwise. \
             You sow into your own store, never into your opponent’s, and you do not skip the \
             starting pit.",
        ),
        Entry("The extra turn.", "If the last seed falls in your store, you move again."),
        Entry(
            "Capturing.",
            "If the last seed falls in an empty pit of yours and the facing pit holds seeds, it goes \
             to your store with them. If the facing pit is empty, it stays where it is.",
        ),
        Entry(
            "The end.",
            "The game ends as soon as either row is empty, and not before. Each side takes the seeds \
             in its own row. The fuller store wins; equal stores draw.",
        ),
    ],
    tips: [
        Entry(
            "Look for the exact count.",
            "A pit with just enough seeds to reach your store earns an extra turn. If you have \
             several, start with the one nearest the store.",
        ),
        Entry(
            "Watch the empty pits.",
            "Your seeds are in danger when they face an empty pit of your opponent’s.",
        ),
        Entry(
            "Keep seeds for the end.",
            "When your opponent’s row runs out, all of your own row is yours.",
        ),
    ],
};

const MANGALA: GameGuide = GameGuide {
    title: "Rules of Turkish Mangala",
    rules: &[
        Entry(
            "The aim.",
            "Finish with more stones in your store, the large hollow at the end of your row. Each \
             player has six pits of four stones.",
        ),
        Entry(
            "Sowing.",
            "Lift all the stones from one of your pits, put the first one back, then drop the others \
             one by one, counter-clockwise. A lone stone simply moves on one place. You sow into your \
             own store, never into your opponent’s, and you do not skip the starting pit.",
        ),
        Entry("The extra turn.", "If the last stone falls in your store, you move again."),
        Entry(
            "Capturing an even pit.",
            "If the last stone brings an opponent’s pit to an even number, you take that pit, and that one only.",
        ),
        Entry(
            "Capturing across.",
            "If the last stone falls in an empty pit of yours and the facing pit holds stones, it \
             goes to your store with them.",
        ),
        Entry(
            "The end.",
            "The game ends as soon as either row is empty, and not before. The player whose row is \
             empty takes all the remaining stones, even if it was emptied by the other’s capture. The \
             fuller store wins; equal stores draw.",
        ),
    ],
    tips: [
        Entry(
            "Count one stone fewer.",
            "The first stays in its pit, so four stones go only three places.",
        ),
        Entry(
            "Beware of odd pits.",
            "One more stone from your opponent and they are taken. Aim for odd pits in the other row.",
        ),
        Entry("Empty your row first.", "Everything left on the other side will be yours."),
    ],
};
