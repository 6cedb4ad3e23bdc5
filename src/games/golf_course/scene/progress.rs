//! The player's progress: the stars earned, the gallery that shows them, and the next goal.

use std::rc::Rc;

use super::{ground, hole_record_name, round_record_name, setup};
use crate::framework::draw::Pen;
use crate::framework::text::{Named, capitalized, counted};
use crate::framework::{Command, Gallery, GalleryItem, Id, Records, Role, SheetPage, Widget};
use crate::games::golf::scene::picture;
use crate::games::golf_course::rules::designed::Hole;
use crate::games::golf_course::rules::{Course, CourseName, HOLE_COUNT, MAX_STARS, stars};

/// The designed courses, in the order in which they are offered.
const DESIGNED: [CourseName; 2] = [CourseName::Lakeside, CourseName::Canyon];

pub enum Goal {
    Round(CourseName),
    /// The hole index starts at 0.
    Hole(CourseName, usize),
}

impl Goal {
    pub fn button(self, records: &Records) -> Widget {
        match self {
            Self::Round(course) => {
                Widget::goal(format!("Play {}", title(course)), setup::start(course, None))
            }
            Self::Hole(course, hole) => {
                let verb = if stars_of(records, course, hole) == 0 { "Play" } else { "Improve" };
                Widget::goal(
                    format!("{verb} {} hole {}", title(course), hole + 1),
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
    records.get(&hole_record_name(course, hole)).map(|tally| tally.best)
}

fn stars_of(records: &Records, course: CourseName, hole: usize) -> u32 {
    best(records, course, hole).map_or(0, |strokes| stars(strokes.unsigned_abs(), course.par(hole)))
}

fn total(records: &Records, course: CourseName) -> u32 {
    (0..HOLE_COUNT).map(|hole| stars_of(records, course, hole)).sum()
}

/// The stars earned on one course, for example `14 of 27 stars`.
pub fn course_stars_label(records: &Records, course: CourseName) -> String {
    format!("{} of {} stars", total(records, course), MAX_STARS * HOLE_COUNT as u32)
}

/// The stars earned on all courses, for example `31 stars`. Returns `None` if there are none.
pub fn total_stars_label(records: &Records) -> Option<String> {
    let count: u32 = DESIGNED.into_iter().map(|course| total(records, course)).sum();
    (count > 0).then(|| counted(count, "star"))
}

/// Suggests the first hole with the fewest stars, or its whole course if that has no stars yet.
/// The `skipped` hole, which the player has just played, is never suggested.
pub fn next_goal(records: &Records, skipped: Option<(CourseName, usize)>) -> Goal {
    let holes = DESIGNED.into_iter().flat_map(|course| (0..HOLE_COUNT).map(move |hole| (course, hole)));
    let improvable = holes.filter(|&(course, hole)| {
        Some((course, hole)) != skipped && stars_of(records, course, hole) < MAX_STARS
    });
    match improvable.min_by_key(|&(course, hole)| stars_of(records, course, hole)) {
        Some((course, _)) if total(records, course) == 0 => Goal::Round(course),
        Some((course, hole)) => Goal::Hole(course, hole),
        None => Goal::Round(CourseName::Random),
    }
}

/// Suggests what to play after this round. It moves on even if no stars were recorded, as after a hint.
pub fn goal_after(records: &Records, round: &Course) -> Goal {
    let (course, hole) = (round.name, round.hole());
    let has_played = |course| records.count(&round_record_name(course)) > 0;
    match course {
        CourseName::Random => next_goal(records, None),
        _ if hole + 1 < HOLE_COUNT && stars_of(records, course, hole + 1) == 0 => {
            Goal::Hole(course, hole + 1)
        }
        CourseName::Lakeside if hole + 1 == HOLE_COUNT && !has_played(CourseName::Canyon) => {
            Goal::Round(CourseName::Canyon)
        }
        _ => next_goal(records, (!round.is_whole_round()).then_some((course, hole))),
    }
}

/// The button opens the gallery of this course. For the random course it opens the first gallery.
pub fn sheet_button(course: CourseName) -> Widget {
    let page = SheetPage::Gallery(DESIGNED.iter().position(|&each| each == course).unwrap_or_default());
    Widget::button("holes", "Holes and stars", Command::Sheet(Some(page))).key('c', "Choose a hole")
}

pub fn galleries(records: &Records) -> Vec<Gallery> {
    let gallery = |course: CourseName| Gallery {
        title: title(course),
        note: course_stars_label(records, course),
        main: Widget::button("whole-round", "Play all nine", setup::start(course, None)),
        items: course
            .holes()
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(index, hole)| exhibit(records, course, index, hole))
            .collect(),
    };
    DESIGNED.map(gallery).into()
}

fn exhibit(records: &Records, course: CourseName, index: usize, hole: &'static Hole) -> GalleryItem {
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
    GalleryItem { card, world: hole.world, draw: Rc::new(draw), stars, note }
}
