mod designed_ground;
mod random_ground;
mod results;
mod setup;

use glam::DVec2;

use self::results::{go_on, player_prefix, round_result, turn_result};
use self::setup::SETTINGS;
use super::aim::SHOOT;
use super::venue::Aiming;
use super::{GolfScene, IN_THE_WATER, KEYS, SURVEY, Venue, is_ace, picture, records, scorecard};
use crate::games::golf::Golf;
use crate::games::golf::course::{Course, CourseName, Green, HOLE_COUNT};
use crate::geometry::Rect;
use crate::renderer::Pen;
use crate::scenes::step::{CANCEL, HINT};
use crate::scenes::{Action, Control, Events, Kind, Listing, Panel, Records, ResultCard, Status, Step, Tone};
use crate::text::{Named, capitalized, counted};

pub const LISTING: Listing = Listing {
    name: "golf-course",
    title: "Golf Course",
    tagline: "Three nine-hole courses",
    how_to_play: "Pull back from the ball, as with a catapult: twice the pull rolls twice as far. A click further off shoots too.",
    kind: Kind::Game,
    settings: Some(&SETTINGS),
    actions: &[HINT, NEXT, CANCEL, SURVEY],
    verbs: &[SHOOT],
    keys: &[
        ("Arrows", "Aim, and set the power"),
        ("Shift arrows", "The same, a little"),
        ("Space", "Shoot, or go on"),
        KEYS[3],
        ("V", "See all of a large hole"),
        ("P", "One more player, in a new round"),
    ],
    records: line_of_records,
    open: |settings, seed| GolfScene::boxed(CourseVenue::default(), SETTINGS.values(settings).round(seed)),
    showcase: || GolfScene::boxed(CourseVenue::default(), Course::new(CourseName::Lakeside, 0, 1, 5..6)),
};

const NEXT: Action = Action::new("next");

#[derive(Default)]
struct CourseVenue {
    /// From the records, for each hole of a designed course.
    bests: Vec<Option<i32>>,
}

/// What the names of a course's records begin with. They are stored, so it must never change.
fn records_of(course: CourseName) -> String {
    if course == CourseName::Random {
        LISTING.name.to_owned()
    } else {
        format!("{}.{}", LISTING.name, course.name())
    }
}

fn record_of_hole(course: CourseName, hole: usize) -> String {
    format!("{}.hole-{}", records_of(course), hole + 1)
}

/// Each course's best round, once a designed one has been played.
fn line_of_records(all: &Records) -> Option<String> {
    let best = |course: CourseName| all.get(&format!("{}.round", records_of(course))).map(|tally| tally.best);
    if CourseName::all().all(|course| course == CourseName::Random || best(course).is_none()) {
        return records::line(all, LISTING.name, "round", scorecard::signed);
    }
    let in_words = |course: CourseName| {
        Some(format!("{} {}", capitalized(course.name()), scorecard::signed(best(course)?)))
    };
    Some(CourseName::all().filter_map(in_words).collect::<Vec<_>>().join(" · "))
}

impl CourseVenue {
    fn status(&self, course: &Course) -> Status {
        if course.is_finished() {
            Tone::Plain.says(round_result(course))
        } else if let Some(result) = self.result(course) {
            if course.lie().sunk { Tone::Good.says(result) } else { Tone::Bad.says(result) }
        } else if course.is_rolling() {
            Tone::Plain.says("Wait for the ball to stop.")
        } else if matches!(&course.green, Green::Designed(rolling) if rolling.has_just_splashed()) {
            Tone::Bad.says(IN_THE_WATER)
        } else if let (Green::Designed(rolling), 0) = (&course.green, course.lie().strokes) {
            Tone::Plain.says(&rolling.hole.idea)
        } else {
            Tone::Plain.says("Press on the ball, pull back, and let go.")
        }
    }
}

impl Venue for CourseVenue {
    type Game = Course;
    const STROKE_LINE: &str = "Strokes: ";

    fn draw_ground(&self, course: &Course, pen: &mut Pen) {
        match &course.green {
            Green::Random(fairway, _) => random_ground::draw(pen, fairway),
            Green::Designed(rolling) => designed_ground::draw(pen, rolling.hole, course.name),
        }
        picture::flag(pen, course.lie());
    }

    fn draw_map(&self, course: &Course, pen: &mut Pen) {
        if let Green::Designed(rolling) = &course.green {
            designed_ground::draw_map(pen, rolling.hole, course.name);
        }
    }

    fn aiming(&self, course: &Course) -> Aiming {
        match course.green {
            Green::Random(..) => Aiming::ClickOrPull(course.physics()),
            Green::Designed(_) => Aiming::PullOrKeys(course.physics()),
        }
    }

    fn draw_aim(&self, course: &Course, pen: &mut Pen, pointer: DVec2) {
        if let Green::Random(_, putting) = &course.green {
            picture::putting_aim(pen, putting, pointer);
        }
    }

    fn heading(&self, course: &Course) -> Option<String> {
        Some(format!("{}. {} · Par {}", course.hole() + 1, course.name_of_hole(), course.par()))
    }

    fn result_card(&self, course: &Course) -> Option<ResultCard> {
        let has_scores = course.is_whole_round() || course.players > 1;
        let scores = || has_scores.then(|| scorecard::table(course, &self.bests));
        course.is_turn_over().then(|| ResultCard { scores: scores(), ..results::card(course) })
    }

    fn panel(&self, course: &Course) -> Panel {
        let (player, name, strokes) = if course.is_finished() {
            let winner = course.leaders()[0];
            (winner, "total", course.total(winner).0)
        } else {
            (course.player(), "strokes", course.lie().strokes)
        };
        let name =
            if course.players > 1 { format!("Player {}'s {name}", player + 1) } else { capitalized(name) };
        Panel {
            status: self.status(course),
            figures: vec![
                (name, strokes.to_string()),
                ("To par".to_owned(), scorecard::signed(scorecard::to_par(course, player))),
            ],
            setup: setup::choices(course),
            unseen: vec![
                go_on(course),
                setup::one_more_player(course),
                Control::action("Whole hole", SURVEY).key('v'),
            ],
            ..Panel::default()
        }
    }

    fn follow_records(&mut self, course: &Course, all: &Records) {
        let best = |hole: usize| all.get(&record_of_hole(course.name, hole)).map(|tally| tally.best);
        self.bests = (0..HOLE_COUNT).map(best).collect();
    }

    /// Strokes count only for a lone player, as nobody knows whose records these are.
    fn tell_scores(&self, course: &Course, events: &mut Events) {
        if course.name == CourseName::Random {
            records::tell_any_ace(LISTING.name, course.lie(), events);
        } else if is_ace(course.lie()) {
            events
                .score(format!("{}.ace", LISTING.name), 1)
                .once_for(record_of_hole(course.name, course.hole()));
        }
        if course.players > 1 {
            return;
        }
        // The random course's holes differ from seed to seed.
        if course.name != CourseName::Random && course.lie().sunk {
            let name = record_of_hole(course.name, course.hole());
            events
                .score(name, course.lie().strokes as i32)
                .compared_as(|strokes| counted(strokes as u32, "stroke"));
        }
        if course.is_finished() && course.is_whole_round() {
            let name = format!("{}.round", records_of(course.name));
            events.score(name, scorecard::to_par(course, 0)).compared_as(scorecard::signed);
        }
    }

    fn golfer(&self, course: &Course) -> Option<usize> {
        (course.players > 1).then_some(course.player())
    }

    fn summary(&self, course: &Course) -> String {
        format!(
            "{}, hole {}, {}",
            course.name.name(),
            course.hole() + 1,
            counted(course.players as u64, "player")
        )
    }

    fn goes_on(&self, course: &Course, step: &Step) -> bool {
        *step == Step::Do(NEXT) && course.has_next_turn()
    }

    fn next(&self, course: &Course) -> Option<Course> {
        course.next_turn()
    }

    fn opening(&self, course: &Course) -> Option<String> {
        Some(format!(
            "{}Hole {}, {}, par {}.",
            player_prefix(course),
            course.hole() + 1,
            course.name_of_hole(),
            course.par()
        ))
    }

    fn result(&self, course: &Course) -> Option<String> {
        let (name, line) = course.is_turn_over().then(|| turn_result(course))?;
        let round = if course.is_finished() { format!(" {}", round_result(course)) } else { String::new() };
        Some(format!("{}{name}. {line}{round}", player_prefix(course)))
    }

    fn draw_detail(&self, course: &Course, pen: &mut Pen, room: Rect) -> Rect {
        let table = scorecard::table(course, &self.bests);
        // Any less, and its rows would be too low to read.
        if room.height() < 0.6 * table.height() || room.width() < 200.0 {
            return room;
        }
        let (card, rest) = room.split_y(table.height(), 8.0);
        table.draw(pen, card);
        rest
    }

    fn more_state(&self, course: &Course, hints_shot: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({
            "number": course.hole() + 1,
            "par": course.par(),
            "finished": course.is_finished(),
            "world": course.world(),
            "hint_shot": hints_shot,
        })
    }

    fn is_over(&self, course: &Course) -> bool {
        course.is_finished()
    }
}
