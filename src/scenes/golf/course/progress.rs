//! The stars that the records hold, the sheet that shows them, and what to play for next.

use std::rc::Rc;

use super::{record_of_hole, records_of, setup};
use crate::draw::{Pen, theme};
use crate::games::golf::course::{Course, CourseName, HOLE_COUNT, MOST_STARS, stars};
use crate::games::golf::designed::Hole;
use crate::scenes::golf::{grounds, picture};
use crate::scenes::{Exhibit, Gallery, Id, Records, Role, Widget};
use crate::text::{Named, capitalized, counted};

/// In the order in which they are offered.
const DESIGNED: [CourseName; 2] = [CourseName::Lakeside, CourseName::Canyon];

/// Something to play: a whole round, or one hole, counted from 0.
#[derive(Clone, Copy)]
pub struct Outing(CourseName, Option<usize>);

impl Outing {
    pub fn name(self, records: &Records) -> String {
        match self {
            Self(CourseName::Random, _) => "Play a random course".to_owned(),
            Self(course, None) => format!("Play {}", title(course)),
            Self(course, Some(hole)) if stars_of(records, course, hole) == 0 => {
                format!("Play {} hole {}", title(course), hole + 1)
            }
            Self(course, Some(hole)) => format!("Better {} hole {}", title(course), hole + 1),
        }
    }

    pub fn button(self, records: &Records) -> Widget {
        Widget::goal(self.name(records), setup::start(self.0, self.1))
    }
}

fn title(course: CourseName) -> String {
    capitalized(course.name())
}

pub fn best(records: &Records, course: CourseName, hole: usize) -> Option<i32> {
    records.get(&record_of_hole(course, hole)).map(|tally| tally.best)
}

fn stars_of(records: &Records, course: CourseName, hole: usize) -> u32 {
    best(records, course, hole).map_or(0, |strokes| stars(strokes.unsigned_abs(), course.par(hole)))
}

fn total(records: &Records, course: CourseName) -> u32 {
    (0..HOLE_COUNT).map(|hole| stars_of(records, course, hole)).sum()
}

/// Such as `14 of 27 stars`.
pub fn count_of_stars(records: &Records, course: CourseName) -> String {
    format!("{} of {} stars", total(records, course), MOST_STARS * HOLE_COUNT as u32)
}

/// Such as `31 stars`, once there are any.
pub fn all_stars(records: &Records) -> Option<String> {
    let count: u32 = DESIGNED.into_iter().map(|course| total(records, course)).sum();
    (count > 0).then(|| counted(count, "star"))
}

/// A course with no star yet, or else the first of the holes with the fewest. A hole that has just
/// been played is passed over.
fn next_but(records: &Records, passed_over: Option<(CourseName, usize)>) -> Outing {
    let holes = DESIGNED.into_iter().flat_map(|course| (0..HOLE_COUNT).map(move |hole| (course, hole)));
    let wanting =
        holes.filter(|&each| Some(each) != passed_over && stars_of(records, each.0, each.1) < MOST_STARS);
    match wanting.min_by_key(|&(course, hole)| stars_of(records, course, hole)) {
        Some((course, _)) if total(records, course) == 0 => Outing(course, None),
        Some((course, hole)) => Outing(course, Some(hole)),
        None => Outing(CourseName::Random, None),
    }
}

pub fn next(records: &Records) -> Outing {
    next_but(records, None)
}

/// It leads onward even where the game kept no stars, as after a hint.
pub fn next_after(records: &Records, round: &Course) -> Outing {
    let (course, hole) = (round.name, round.hole());
    let has_played = |course| records.count(&format!("{}.round", records_of(course))) > 0;
    match course {
        CourseName::Random => next(records),
        _ if hole + 1 < HOLE_COUNT && stars_of(records, course, hole + 1) == 0 => {
            Outing(course, Some(hole + 1))
        }
        CourseName::Lakeside if hole + 1 == HOLE_COUNT && !has_played(CourseName::Canyon) => {
            Outing(CourseName::Canyon, None)
        }
        _ => next_but(records, (!round.is_whole_round()).then_some((course, hole))),
    }
}

/// Which of the galleries a course has, or the first.
pub fn place_of(course: CourseName) -> usize {
    DESIGNED.iter().position(|&each| each == course).unwrap_or_default()
}

pub fn galleries(records: &Records) -> Vec<Gallery> {
    let gallery = |course: CourseName| Gallery {
        title: title(course),
        note: count_of_stars(records, course),
        main: Widget::button("whole-round", "Play all nine", setup::start(course, None)),
        exhibits: course
            .holes()
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(index, hole)| exhibit(records, course, index, hole))
            .collect(),
    };
    DESIGNED.map(gallery).into()
}

fn exhibit(records: &Records, course: CourseName, index: usize, hole: &'static Hole) -> Exhibit {
    let note = match best(records, course, index) {
        Some(strokes) => format!("Par {} · best {strokes}", hole.par),
        None => format!("Par {}", hole.par),
    };
    let (name, stars) = (format!("{}. {}", index + 1, hole.name), stars_of(records, course, index));
    let card = Widget::new(Id("hole", index), name, Role::Card(setup::start(course, Some(index))));
    let draw = move |pen: &mut Pen| {
        pen.ground(&grounds::designed(hole, course));
        picture::mark_on_map(pen, hole.tee.center, theme::BALL);
        picture::mark_on_map(pen, hole.cup.center, theme::FLAG);
    };
    let card = card.described(format!("{stars} of {MOST_STARS} stars. {note}"));
    Exhibit { card, world: hole.world, draw: Rc::new(draw), stars, note }
}
