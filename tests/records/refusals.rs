use awale::record::{self, NESTING_LIMIT, POSITION_LIMIT, RecordError, SIZE_LIMIT, decode};

use crate::read;

#[track_caller]
fn refusal(text: &str) -> String {
    record::read(text, None).find_map(Result::err).expect(text).to_string()
}

#[test]
fn the_message_names_the_line_the_move_and_the_cause() {
    for (text, message) in [
        (
            "[Variant \"Oware Abapa\"]\n\n1. A a\n2. A",
            "line 4: move 2, “A” (ply 3), is illegal: the pit is empty",
        ),
        (
            "Aa\r\n{x\ry}\r\nb",
            "line 4: move 3, “b”, is illegal: it is the other side’s turn (read as oware",
        ),
        ("1. A a (1... B)", "line 1: move 1, “B” (ply 2), is illegal"),
        ("1. A+2", "line 1: move 1, “A” (ply 1), gains 0, not 2"),
        ("1. A a\n2. G b", "line 2: “G” is not a move"),
        ("1. A a good game 2. B b", "line 1: “good” is not a move"),
        ("FfBeXcDa", "line 1: “FfBeXcDa” is not a move"),
        ("AaBb\nthen we had tea\nCc", "line 2: “then” is not a move"),
        ("A; a; B", "line 1: “;” would turn the moves in"),
        ("[Event \"x\"]\n1. e4 e5", "line 2: “e4” is not a move"),
        ("1. A a\n5. B b", "line 2: moves are missing before move 5"),
        ("1. A a (see the nice thing here)\n2. B b", "line 1: “see” is not a move"),
        ("1. F f\n3. C a", "line 2: moves are missing before move 3"),
        ("1. F f  the usual opening at the club\nB e", "line 1: “the” is not a move"),
        ("Ff Be  the usual opening at the club\nCa", "line 1: “the” is not a move"),
        ("1. F f; 2. B e; South won", "line 1: “;” would turn the moves in"),
        ("F f; B e {nice}", "line 1: “;” would turn the moves in"),
        ("1. F f {oops *\n\n1. A a {fine} *", "line 1: a comment opens"),
        ("[Variant \"Chess\"]", "line 1: the variant “Chess” is unknown"),
        ("[Variant \"Kalah\"]\n[variant \"Mangala\"]", "line 2: the tag variant has two values"),
        ("Here: [Variant \"Kalah\"]\nA", "line 1: “Here:” is not a move"),
        ("[FEN \"4-4\n1. A", "line 1: “[FEN \"4-4” is not a tag"),
        (
            "\n[FEN \"9-4-4-4-4-4-4-4-4-4-4-4-0-0-X\"]",
            "line 2: in the FEN tag, the position’s seeds total 53; they must total 48; the position’s side",
        ),
        ("1. A\n{never\nclosed", "line 2: a comment opens"),
        ("1. A\n(1. B\nb", "line 2: a variation opens"),
        ("1. A a )", "line 1: “)” closes no variation"),
        ("(1. B) 1. A", "line 1: “(” follows no move"),
        ("1. A a *\n1. B b 2. B", "line 2: move 2, “B” (ply 3), is illegal"),
        ("\n1. e4 e5 2. Nf3 Nc6", "it holds no game: line 2: “e4” is neither"),
        ("[03/02/2026, 09:15] Zoé: B e\nE b", "line 1: “B e” looks like moves, but stands among"),
        ("Zoé: B\ne E b", "line 1: “B” looks like moves"),
        ("Zoé: Be\nEb\nCe", "line 1: “Be” looks like moves"),
        ("Be Eb\nKofi: Ce", "line 2: “Ce” looks like moves"),
        ("1. A a *\nRevanche : 1. B b", "line 2: “1. B” looks like moves"),
        ("Ed\nF f B e", "line 1: “Ed” is not a move"),
        ("1. Ff 2. Be\n\nEd", "line 3: “Ed” is not a move"),
        ("F f B e *B* c", "line 1: “*B*” is not a move"),
        ("F f B e * B * c", "line 1: “*” ends the game, but moves follow it"),
        ("1. F f ; puis 2. B e", "line 1: “;” would turn the moves in “puis 2. B e” into"),
        ("No;Sud;Nord\n1;B;e", "line 2: “;” would turn the moves in “B;e” into"),
        ("(F f B e)", "line 1: “(” follows no move"),
        ("[Event \"x\"]\n25523", "line 2: “25523” is not a move"),
        ("[Event \"x\"]\nsouth 2, north 5", "line 2: “2” looks like moves"),
        ("F f\n2 5", "line 2: “2” mixes letters and pit numbers"),
        ("2 5", "line 1: these moves give one game with pits numbered 1–6, and another with 0–5"),
        ("1 0\n7", "line 2: pit 7 and the pits before it fit none of the numberings"),
        ("6 1\n6", "line 2: with pits numbered 1–6, move 3, “6”, is illegal: the pit is empty"),
        ("1 6 6\n2 2 5", "line 1: each line’s first figure may be a pit or a move number"),
        ("6 6 2. 5 2", "line 1: “2.” may be a pit or a move number"),
        ("1. 6 6 2. 2 5.", "line 1: “5.” may be a pit or a move number"),
        ("1. 6 6 2. 2 1.", "line 1: “1.” may be a pit or a move number"),
        ("[Event \"x\"]\n*\n1. A a", "line 3: “*” ends the game, but moves follow it"),
        ("1-4 4-1 1-0", "line 1: “1-0” may be two moves or the result"),
        ("6 6 2-5", "line 1: “2-5” may be two moves or the result"),
        ("1. B E\n1. C D", "line 2: move number 1 is out of order"),
        ("1. B A 2. B A", "line 1: move 2, “B” (ply 3), is illegal: the pit is empty"),
        ("S6 N1 S6", "line 1: move 3, “S6”, is illegal: the pit is empty"),
        ("1. f1b2", "line 1: move 1, “f1b2” (ply 1), does not end in the pit that it gives"),
        (" \r\n", "it holds no game"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.starts_with(message), "{text}: {refusal}");
    }
}

#[test]
fn nesting_and_size_have_their_limits() {
    let nested = |depth| format!("A{}{}", " (B".repeat(depth), ")".repeat(depth));
    read(&nested(NESTING_LIMIT));
    for text in [nested(NESTING_LIMIT + 1), nested(1_000_000), "(".repeat(1_000_000)] {
        assert_eq!(refusal(&text), "line 1: variations are nested over 3000 deep");
    }
    assert_eq!(
        refusal(&"A".repeat(POSITION_LIMIT)),
        "line 1: one game has over 6 million positions, with its variations"
    );
    assert_eq!(decode(&vec![0; SIZE_LIMIT + 1]), Err(RecordError::TooLarge));
}

#[test]
fn a_line_that_is_one_more_move_is_never_left_out() {
    for (moves, line) in [
        ("Zoé: F\nKofi: f\n1. B e", 2),
        ("1. F f 2. B e *\nZoé: A\nKofi: a", 3),
        ("F f B e\nBc ok", 3),
        ("S6 N6\nS2x N5x", 3),
        ("S6 N6\nS7 N8", 3),
        ("Ｆ ｆ Ｂ ｅ", 2),
    ] {
        let cause = refusal(&format!("[Variant \"Oware\"]\n{moves}"));
        assert!(cause.starts_with(&format!("line {line}:")), "{moves}: {cause}");
    }
}
