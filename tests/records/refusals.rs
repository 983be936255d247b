use awale::record::{self, NESTING_LIMIT, RecordError, SIZE_LIMIT, decode};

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
        ("A; a; B", "line 1: “;” is not a move"),
        ("[Event \"x\"]\n1. e4 e5", "line 2: “e4” is not a move"),
        ("1. A a\n5. B b", "line 2: moves are missing before move 5"),
        ("1. A a (see the nice thing here)\n2. B b", "line 1: “see” is not a move"),
        ("1. F f\n3. C a", "line 2: moves are missing before move 3"),
        ("1. F f  the usual opening at the club\nB e", "line 1: “the” is not a move"),
        ("Ff Be  the usual opening at the club\nCa", "line 1: “the” is not a move"),
        ("1. F f; 2. B e; South won", "line 1: “;” is not a move"),
        ("F f; B e {nice}", "line 1: “;” is not a move"),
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
    assert!(decode(&vec![b' '; SIZE_LIMIT]).is_ok());
    assert_eq!(decode(&vec![b' '; SIZE_LIMIT + 1]), Err(RecordError::TooLarge));
}
