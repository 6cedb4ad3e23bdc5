//! The scorecard, which shows each player's strokes on each hole.

use crate::framework::{Cell, ScoreTable};
use crate::games::golf_course::rules::{Course, HOLE_COUNT};

/// A player's total strokes minus the total par of the holes played.
pub fn to_par(course: &Course, player: usize) -> i32 {
    let (strokes, par) = course.total(player);
    strokes as i32 - par as i32
}

/// Formats a score relative to par, such as `0`, `+2` or `−1`.
pub fn signed(to_par: i32) -> String {
    if to_par == 0 { "0".to_owned() } else { format!("{to_par:+}").replace('-', "−") }
}

/// `bests` holds the record for each hole. It is shown only in a single-player game.
pub fn table(course: &Course, bests: &[Option<i32>]) -> ScoreTable {
    let row = |name: &str, figures: Vec<String>, total: String| {
        [name.to_owned()].into_iter().chain(figures).chain([total]).map(Cell::Muted).collect()
    };
    let pars: Vec<u32> = (0..HOLE_COUNT).map(|hole| course.name.par(hole)).collect();
    let mut rows = vec![
        row("Hole", (1..=HOLE_COUNT).map(|hole| hole.to_string()).collect(), "Total".to_owned()),
        row(
            "Par",
            pars.iter().map(u32::to_string).collect(),
            pars[course.holes.clone()].iter().sum::<u32>().to_string(),
        ),
    ];
    if course.players == 1 && bests.iter().any(Option::is_some) {
        let figures = bests.iter().map(|best| best.map(|strokes| strokes.to_string()).unwrap_or_default());
        rows.push(row("Best", figures.collect(), String::new()));
    }
    rows.extend((0..course.players).map(|player| scores(course, player)));
    ScoreTable(rows)
}

fn scores(course: &Course, player: usize) -> Vec<Cell> {
    let is_playing = player == course.player() && !course.is_finished();
    let name =
        if course.players > 1 { Cell::Golfer { player, is_playing } } else { Cell::Plain("You".to_owned()) };
    let mut cells = vec![name];
    for hole in 0..HOLE_COUNT {
        cells.push(match course.score(player, hole) {
            Some(strokes) => Cell::Strokes { strokes, par: course.name.par(hole) },
            None if is_playing && hole == course.hole() => Cell::Present,
            None => Cell::Upcoming,
        });
    }
    cells.push(Cell::Bold(course.total(player).0.to_string()));
    cells
}
