//! The course's settings, and the buttons that choose them.

use std::sync::{Arc, LazyLock};

use super::{DESCRIPTOR, ground};
use crate::framework::draw::Pen;
use crate::framework::settings::{Table, entries};
use crate::framework::text::{Named, capitalized, counted};
use crate::framework::{Choice, Command, Widget};
use crate::games::golf_course::rules::designed::{CANYON, LAKESIDE};
use crate::games::golf_course::rules::fairway::Fairway;
use crate::games::golf_course::rules::{self, Course, CourseName, HOLE_COUNT, MAX_PLAYERS};

const COURSE: &str = "golf_course.course";
const HOLE: &str = "golf_course.hole";
const PLAYERS: &str = "golf_course.players";

pub struct CourseSettings {
    course: CourseName,
    /// The hole number, starting at 1. The value 0 means the whole round.
    hole: usize,
    players: usize,
}

impl Default for CourseSettings {
    fn default() -> Self {
        Self { course: CourseName::Lakeside, hole: 0, players: 1 }
    }
}

impl CourseSettings {
    pub fn round(&self, seed: u32) -> Course {
        let holes = if self.hole == 0 { 0..HOLE_COUNT } else { self.hole - 1..self.hole };
        Course::new(self.course, seed, self.players, holes)
    }
}

pub const SETTINGS: Table<CourseSettings> = Table {
    entries: entries! {
        "golf_course.players" => players, NextGame, "from 1 to 4", |players| (1..=MAX_PLAYERS).contains(&players);
        "golf_course.course" => course, NotForScripts, "random, lakeside or canyon", |_| true;
        "golf_course.hole" => hole, ForThisRun, "from 0 to 9", |hole| hole <= HOLE_COUNT;
    },
    check: |_| Ok(()),
};

/// Starts one hole (the index starts at 0), or a whole round if `hole` is `None`.
pub fn start(course: CourseName, hole: Option<usize>) -> Command {
    let hole = hole.map_or(0, |hole| hole + 1);
    Command::Start(&DESCRIPTOR, vec![SETTINGS.offered(COURSE, course.name()), SETTINGS.offered(HOLE, hole)])
}

pub fn choices(round: &Course, stars: String) -> Vec<Choice> {
    let choose = |key: &str, value: &dyn ToString| Command::Choose(SETTINGS.offered(key, value.to_string()));
    let names = CourseName::all()
        .map(|name| (capitalized(name.name()), choose(COURSE, &name.name()), name == round.name));
    let note = match round.name {
        CourseName::Random => "New holes in every game".to_owned(),
        CourseName::Lakeside | CourseName::Canyon => stars,
    };
    let mut courses = Choice::new("Course", &note, names);
    for (widget, name) in courses.widgets.iter_mut().zip(CourseName::all()) {
        widget.picture = Some(picture_of(name));
    }

    let counts =
        (1..=MAX_PLAYERS).map(|count| (count.to_string(), choose(PLAYERS, &count), count == round.players));
    let note = match (round.is_whole_round(), round.players) {
        (false, _) => "One hole only",
        (true, 1) => "A single-player round",
        (true, _) => "Players take turns on each hole",
    };
    let mut choices = vec![courses, Choice::new("Players", note, counts)];

    let chosen = if round.is_whole_round() { 0 } else { round.hole() + 1 };
    // A designed hole is chosen in its course's gallery instead.
    if round.name == CourseName::Random && (round.players == 1 || chosen != 0) {
        let label = |hole: usize| if hole == 0 { "All".to_owned() } else { hole.to_string() };
        let holes = (0..=HOLE_COUNT).map(|hole| (label(hole), choose(HOLE, &hole), hole == chosen));
        choices.push(Choice::new("Holes", "Play all, or practise one", holes));
    }
    choices
}

fn picture_of(name: CourseName) -> fn(&mut Pen) {
    static TYPICAL: LazyLock<Arc<Fairway>> = LazyLock::new(|| Arc::new(rules::fairway(1, 5)));
    match name {
        CourseName::Random => |pen| pen.ground(&ground::random(&TYPICAL)),
        CourseName::Lakeside => |pen| pen.ground(&ground::designed(&LAKESIDE[7], CourseName::Lakeside)),
        CourseName::Canyon => |pen| pen.ground(&ground::designed(&CANYON[3], CourseName::Canyon)),
    }
}

pub fn one_more_player(round: &Course) -> Widget {
    let more = round.players % MAX_PLAYERS + 1;
    Widget::shortcut(counted(more as u64, "player"), SETTINGS.offered(PLAYERS, more))
        .key('p', "Add a player and restart")
}
