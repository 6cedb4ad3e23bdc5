use std::cmp::Ordering;

use crate::games::golf::course::{Course, HOLE_COUNT, par};
use crate::scenes::{Cell, ScoreTable};

/// `0`, `+2` or `−1`.
pub fn against_par((strokes, par): (u32, u32)) -> String {
    match strokes.abs_diff(par) {
        0 => "0".to_owned(),
        difference => format!("{}{difference}", if strokes < par { '−' } else { '+' }),
    }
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
    let name = format!("P{}", player + 1);
    let mut cells = vec![if is_playing { Cell::Playing(name) } else { Cell::Plain(name) }];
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
