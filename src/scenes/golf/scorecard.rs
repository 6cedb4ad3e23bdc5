use std::cmp::Ordering;

use crate::games::golf::course::{Course, HOLE_COUNT, par};
use crate::scenes::{Cell, ScoreTable};

/// A player's strokes less the par of the holes that they were taken on.
pub fn to_par(course: &Course, player: usize) -> i32 {
    let (strokes, par) = course.total(player);
    strokes as i32 - par as i32
}

/// `0`, `+2` or `−1`.
pub fn signed(to_par: i32) -> String {
    if to_par == 0 { "0".to_owned() } else { format!("{to_par:+}").replace('-', "−") }
}

pub fn table(course: &Course) -> ScoreTable {
    let heading = |name: &str, figure: fn(usize) -> u32, total: String| {
        let figures = (0..HOLE_COUNT).map(|hole| figure(hole).to_string());
        [name.to_owned()].into_iter().chain(figures).chain([total]).map(Cell::Muted).collect()
    };
    let mut rows = vec![
        heading("Hole", |hole| hole as u32 + 1, "Total".to_owned()),
        heading("Par", par, (0..HOLE_COUNT).map(par).sum::<u32>().to_string()),
    ];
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
            Some(strokes) => match strokes.cmp(&par(hole)) {
                Ordering::Less => Cell::Circled(strokes.to_string()),
                Ordering::Equal => Cell::Plain(strokes.to_string()),
                Ordering::Greater => Cell::Boxed(strokes.to_string()),
            },
            None if is_playing && hole == course.hole() => Cell::Present,
            None => Cell::ToCome,
        });
    }
    cells.push(Cell::Bold(course.total(player).0.to_string()));
    cells
}
