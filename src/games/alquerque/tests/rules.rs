use glam::dvec2;

use super::*;
use crate::framework::text::Named;
use crate::games::alquerque::rules::board::links;
use crate::testing::seeded;

const START: &str = "G:G1,2,6,7,11,12,16,17,18,21,22,23:B3,4,5,8,9,10,14,15,19,20,24,25";

fn moves(game: &Game) -> String {
    let mut moves: Vec<String> = game.routes().iter().map(Route::to_string).collect();
    moves.sort();
    moves.join(" ")
}

fn refusal(game: &Game, written: &str) -> String {
    game.find(&Route::parse(written).unwrap()).unwrap_err().to_string()
}

#[test]
fn the_board_has_its_points_and_lines() {
    assert_eq!(links().count(), 56);
    assert!(
        links()
            .all(|(a, b)| a.place().distance(b.place()) == 100.0
                || (a.number() % 2 == 1 && b.number() % 2 == 1))
    );
    let near = |x, y| Point::near(dvec2(x, y)).map(Point::number);
    assert_eq!([near(50.0, 50.0), near(50.0, 450.0), near(450.0, 450.0)], [Some(1), Some(5), Some(25)]);
    assert_eq!([near(174.0, 182.0), near(174.0, 182.1)], [Some(7), None]);
}

#[test]
fn the_opening_is_as_in_the_rules() {
    assert_eq!(Position::START.to_string(), START);
    let start = game(START, Rules::Simple);
    assert_eq!(moves(&start), "12-13 17-13 18-13 7-13");
    assert_eq!(moves(&played(&start, "7-13")), "19x7 3-7 8-7");
    assert_eq!(moves(&played(&game(START, Rules::Classic), "7-13")), "19x7");
}

#[test]
fn move_counts_agree_with_the_reference() {
    let rows: Vec<&str> =
        include_str!("../../../../tests/data/alquerque-perft.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 45);
    for row in rows {
        let [rules, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let game = game(position, Rules::from_name(rules).unwrap());
        // The two deepest counts from the start are left to the benchmark.
        for (depth, count) in (1..)
            .zip(counts.split(' ').map(|count| count.parse::<u64>().unwrap()))
            .filter(|&(_, count)| count < 100_000_000)
        {
            assert_eq!(game.position.pieces.perft(game.rules, depth), count, "{row} at depth {depth}");
        }
    }
}

#[test]
fn each_route_of_a_chain_is_a_move() {
    let branching = game("G:G1:B2,4,6,7", Rules::Classic);
    let message = refusal(&branching, "1x5");
    assert!(message.contains("1x3x5") && message.contains("1x11x3x5"), "{message}");
    assert_eq!(played(&branching, "1x11x3x5").position.to_string(), "B:G5:B2");
    assert_eq!(played(&game("G:G1:B2,6,8,12", Rules::Classic), "1x3x13x11x1").position.to_string(), "B:G1:B");
    assert_eq!(played(&game("G:G1:B7,19,5", Rules::Classic), "1x25").position.to_string(), "B:G25:B5");
}

#[test]
fn the_referee_says_why() {
    let simple = game("G:G1,2,12:B7,8,25", Rules::Simple);
    let classic = game("G:G1,21:B7,19", Rules::Classic);
    for (game, written, cause) in [
        (&simple, "3-4", "no piece on 3"),
        (&simple, "7-6", "it is Green's turn"),
        (&simple, "1-7", "7 is taken"),
        (&simple, "12-18", "no line"),
        (&simple, "2x14", "no line"),
        (&simple, "1x11", "no piece on 6"),
        (&simple, "1x3", "its own side"),
        (&simple, "1-1", "must leave"),
        (&simple, "1x13x3", "ends at 13"),
        (&classic, "21-22", "jump with 1"),
        (&classic, "1-2", "compulsory"),
        (&classic, "1x13", "jump on from 13"),
        (&classic, "1x13x14", "jump on from 13"),
        (&classic, "1x13x1", "no piece on 7"),
        (&game("B:G7:B", Rules::Simple), "7-8", "over"),
    ] {
        assert!(refusal(game, written).contains(cause), "{written}: {}", refusal(game, written));
    }
}

#[test]
fn capturing_or_blocking_every_piece_wins() {
    assert_eq!(
        played(&game("G:G1:B2", Rules::Simple), "1x3").outcome(),
        Some(Outcome::CapturedAll(Side::Green))
    );
    assert_eq!(game("G:G2:B1,3,4,7,12", Rules::Simple).outcome(), Some(Outcome::Blocked(Side::Blue)));
}

#[test]
fn the_third_occurrence_draws_counting_the_start() {
    let nearly = played(&game("G:G1:B25", Rules::Simple), "1-2 25-24 2-1 24-25 1-2 25-24 2-1");
    assert_eq!(nearly.outcome(), None);
    assert_eq!(played(&nearly, "24-25").outcome(), Some(Outcome::Repetition));
}

#[test]
fn a_hundred_quiet_turns_draw_unless_the_last_one_wins() {
    let late =
        |position, turns| Game { earlier: vec![Position::START; turns], ..game(position, Rules::Simple) };
    assert_eq!(played(&late("G:G1:B25", 98), "1-2").outcome(), None);
    assert_eq!(played(&late("G:G1:B25", 99), "1-2").outcome(), Some(Outcome::NoCaptures));
    assert_eq!(played(&late("G:G1:B2,25", 99), "1x3").outcome(), None);
    assert_eq!(played(&late("B:G2:B1,3,4,7,13", 99), "13-12").outcome(), Some(Outcome::Blocked(Side::Blue)));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    assert_eq!(Position::parse(" b : b25, 24 : g1 ").unwrap().to_string(), "B:G1:B24,25");
    for (text, cause) in [
        ("G:G1", "not a position"),
        ("W:G1:B2", "not a position"),
        ("G:G1:G2", "not a position"),
        ("G:G26:B2", "1 to 25"),
        ("G:G1:B1", "twice"),
        ("G:G1,2,3,4,5,6,7,8,9,10,11,12,13:B25", "more than 12"),
    ] {
        assert!(Position::parse(text).unwrap_err().0.contains(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_plain_generator_finds_the_same_moves(game in any_game(12)) {
        let (board, is_classic) = (plain::board(&game.position.to_string()), game.rules == Rules::Classic);
        let mut expected = plain::successors(&board, is_classic);
        let mut found: Vec<_> = game.routes().iter().map(|route| plain::board(&game.after(route).position.to_string())).collect();
        expected.sort_unstable();
        found.sort_unstable();
        prop_assert_eq!(found, expected);
        prop_assert_eq!(game.position.pieces.perft(game.rules, 3), plain::perft(&board, is_classic, 3));
    }

    #[test]
    fn notation_reads_back(game in any_game(12)) {
        prop_assert_eq!(Position::parse(&game.position.to_string()), Ok(game.position));
        for route in game.routes() {
            prop_assert_eq!(Route::parse(&route.to_string()), Ok(route));
        }
    }
}
