use super::*;
use crate::games::alquerque::rules::notation::{ParsedGame, read_moves, write_game};

fn spelled(moves: &[Route]) -> String {
    moves.iter().map(Route::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_position_reads_the_same_however_it_is_pasted() {
    for text in [
        "G:G1-3:B23-25",
        "G:G1-3:B23-25:H0:F1",
        "g:b23\u{2013}25:g1, 2-3",
        "[FEN \"G:G1,2,3:B23,24,25\"]",
        "[fen \"G:G1-3:B23-25.\"]",
        " \u{201c}G:G1-3:B23-25\u{201d} ",
        "FEN: 'G:G1-3:B23-25'",
    ] {
        assert_eq!(Position::parse(text).unwrap().to_string(), "G:G1,2,3:B23,24,25", "{text}");
    }
    for (text, cause) in [
        ("G:G3-1:B25", "backwards"),
        ("G:G1-3,2:B25", "twice"),
        ("G:G1-13:B25", "more than 12"),
        ("G:G1-:B25", "a point"),
    ] {
        assert!(Position::parse(text).unwrap_err().0.contains(cause), "{text}");
    }
}

#[test]
fn moves_read_the_same_however_they_are_pasted() {
    for text in [
        "7-13 19x7 1x13",
        "1. 7-13! 19x7?! 2. 1x13 *",
        "1. 7-13 $1 19:7 +- 2. 1x13 = 1\u{2013}1",
        "\u{feff}% from the club\r[Event \"Cup [a] \\\"b\\\"\"]\r\r1. 7-13 19x7\n% unclear (\n2. 1x13 *",
        "1.7-13 1...19x7\r\n2.1x13. 1/2-1/2",
        "\"7 - 13, 19 x 7; 1\u{d7}13\" 2-0",
        "[Event \"Cup: 1. round\"]\n1. 7-13 {not 12-13 (see below} 19x7 (1... 8-7 {?} (9-7)) 2. 1x13",
    ] {
        assert_eq!(spelled(&ParsedGame::read(text).unwrap().moves), "7-13 19x7 1x13", "{text}");
    }
    for (text, cause) in
        [("7-13 then 19x7", "\"then\" is not a move"), ("7-13 {a", "closing }"), ("7-31", "1 to 25")]
    {
        assert!(read_moves(text).unwrap_err().0.contains(cause), "{text}");
    }
}

#[test]
fn two_games_are_never_joined() {
    for text in [
        "[Round \"1\"]\n1. 7-13\n[Round \"2\"]\n1... 19x7",
        "7-13 * 19x7",
        "1. 7-13 1-0\n\n1... 19x7",
        "1. 7-13 19x7\n1. 1x13",
        "[FEN \"G:G1:B25\"]\n[FEN \"G:G2:B25\"] 2-3",
    ] {
        assert!(ParsedGame::read(text).is_err_and(|problem| problem.0.contains("two games")), "{text}");
    }
}

#[test]
fn a_game_is_written_with_its_start_unless_that_is_the_usual_one() {
    let (moves, start) = (read_moves("25-19 1-2 19-13").unwrap(), Position::parse("B:G1:B25").unwrap());
    let text = write_game(start, moves.iter().copied());
    assert_eq!(text, "[FEN \"B:G1:B25\"]\n1... 25-19 2. 1-2 19-13");
    let read = ParsedGame::read(&text).unwrap();
    assert_eq!((read.start, read.moves), (Some(start), moves));
    assert_eq!(write_game(Position::START, read_moves("7-13 19x7").unwrap().into_iter()), "1. 7-13 19x7");
}
