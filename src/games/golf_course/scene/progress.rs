//! The stars that the records hold, the sheet that shows them, and what to play for next.

use std::rc::Rc;

use super::{ground, record_of_hole, record_of_round, setup};
use crate::framework::draw::Pen;
use crate::framework::text::{Named, capitalized, counted};
use crate::framework::{Command, Exhibit, Gallery, Id, Records, Role, SheetPage, Widget};
use crate::games::golf::scene::picture;
use crate::games::golf_course::rules::designed::Hole;
use crate::games::golf_course::rules::{Course, CourseName, HOLE_COUNT, MAX_STARS, stars};

/// In the order in which they are offered.
const DESIGNED: [CourseName; 2] = [CourseName::Lakeside, CourseName::Canyon];

pub enum Outing {
    Round(CourseName),
    /// Counted from 0.
    Hole(CourseName, usize),
}

impl Outing {
    pub fn button(self, records: &Records) -> Widget {
        match self {
            Self::Round(course) => {
                Widget::goal(format!("Play {}", title(course)), setup::start(course, None))
            }
            Self::Hole(course, hole) => {
                let deed = if stars_of(records, course, hole) == 0 { "Play" } else { "Better" };
                Widget::goal(
                    format!("{deed} {} hole {}", title(course), hole + 1),
                    setup::start(course, Some(hole)),
                )
            }
        }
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
    format!("{} of {} stars", total(records, course), MAX_STARS * HOLE_COUNT as u32)
}

/// Such as `31 stars`, once there are any.
pub fn all_stars(records: &Records) -> Option<String> {
    let count: u32 = DESIGNED.into_iter().map(|course| total(records, course)).sum();
    (count > 0).then(|| counted(count, "star"))
}

/// A course with no star yet, or else the first of the holes with the fewest. A hole that has just
/// been played is passed over.
pub fn first_wanting(records: &Records, passed_over: Option<(CourseName, usize)>) -> Outing {
    let holes = DESIGNED.into_iter().flat_map(|course| (0..HOLE_COUNT).map(move |hole| (course, hole)));
    let wanting = holes.filter(|&(course, hole)| {
        Some((course, hole)) != passed_over && stars_of(records, course, hole) < MAX_STARS
    });
    match wanting.min_by_key(|&(course, hole)| stars_of(records, course, hole)) {
        Some((course, _)) if total(records, course) == 0 => Outing::Round(course),
        Some((course, hole)) => Outing::Hole(course, hole),
        None => Outing::Round(CourseName::Random),
    }
}

/// It leads onward even where the game kept no stars, as after a hint.
pub fn next_after(records: &Records, round: &Course) -> Outing {
    let (course, hole) = (round.name, round.hole());
    let has_played = |course| records.count(&record_of_round(course)) > 0;
    match course {
        CourseName::Random => first_wanting(records, None),
        _ if hole + 1 < HOLE_COUNT && stars_of(records, course, hole + 1) == 0 => {
            Outing::Hole(course, hole + 1)
        }
        CourseName::Lakeside if hole + 1 == HOLE_COUNT && !has_played(CourseName::Canyon) => {
            Outing::Round(CourseName::Canyon)
        }
        _ => first_wanting(records, (!round.is_whole_round()).then_some((course, hole))),
    }
}

/// It opens the sheet at this course, or at the first.
pub fn sheet_button(course: CourseName) -> Widget {
    let page = SheetPage::Gallery(DESIGNED.iter().position(|&each| each == course).unwrap_or_default());
    Widget::button("holes", "Holes and stars", Command::Sheet(Some(page)))
        .key('c', "The courses' holes and stars")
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
        pen.ground(&ground::designed(hole, course));
        picture::marks_on_map(pen, hole.tee.center, hole.cup.center);
    };
    let card = card.described(format!("{stars} of {MAX_STARS} stars. {note}"));
    Exhibit { card, world: hole.world, draw: Rc::new(draw), stars, note }
}
