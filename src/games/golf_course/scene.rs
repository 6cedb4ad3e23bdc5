//! The golf course: a round of nine holes, for up to four players.

pub mod ground;
mod progress;
mod results;
pub mod scorecard;
mod setup;

use glam::DVec2;

use self::results::{next_button, player_prefix, round_result};
use self::setup::SETTINGS;
use super::rules::{Course, CourseName, Green, HOLE_COUNT};
use crate::framework::draw::{Ground, Pen};
use crate::framework::geometry::Disc;
use crate::framework::records::in_one_line;
use crate::framework::text::{Named, capitalized, counted};
use crate::framework::{
    Events, Panel, Part, Records, ResultCard, SceneDescriptor, SceneKind, Scoreboard, Status, Tone,
};
use crate::games::golf::rules::Golf;
use crate::games::golf::scene::steps::COURSE_SYNTAX;
use crate::games::golf::scene::{GameInfo, GolfScene, HOW_TO_PULL, Variant, is_ace, preview, records};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "golf-course",
    title: "Golf Course",
    tagline: "Three nine-hole courses",
    how_to_play: "Drag backwards, like a slingshot, and release to shoot. A longer drag hits harder.",
    kind: SceneKind::Game,
    settings: Some(&SETTINGS),
    syntax: COURSE_SYNTAX,
    gestures: &[
        ("Arrows", "Set the aim and power"),
        ("Shift+arrows", "Adjust in small steps"),
        ("Space", "Shoot, or continue"),
    ],
    records: records_line,
    goal: |records| Some(progress::next_goal(records, None).button(records)),
    open: |settings, seed| GolfScene::boxed(CourseVariant, SETTINGS.values(settings).round(seed), false),
    showcase: || GolfScene::boxed(CourseVariant, Course::new(CourseName::Lakeside, 0, 1, 5..6), false),
};

struct CourseVariant;

/// The prefix of a course's record names. The names are stored on disk, so it must never change.
fn record_prefix(course: CourseName) -> String {
    if course == CourseName::Random {
        DESCRIPTOR.name.to_owned()
    } else {
        format!("{}.{}", DESCRIPTOR.name, course.name())
    }
}

fn hole_record_name(course: CourseName, hole: usize) -> String {
    format!("{}.hole-{}", record_prefix(course), hole + 1)
}

fn round_record_name(course: CourseName) -> String {
    format!("{}.round", record_prefix(course))
}

fn records_line(all: &Records) -> Option<String> {
    in_one_line([progress::total_stars_label(all), best_rounds_line(all)])
}

/// Lists each course's best round. Until a designed course has one, it shows the random course's records.
fn best_rounds_line(all: &Records) -> Option<String> {
    let best = |course: CourseName| all.get(&round_record_name(course)).map(|tally| tally.best);
    if CourseName::all().all(|course| course == CourseName::Random || best(course).is_none()) {
        return records::line(all, DESCRIPTOR.name, "round", scorecard::signed);
    }
    let label = |course: CourseName| {
        Some(format!("{} {}", capitalized(course.name()), scorecard::signed(best(course)?)))
    };
    in_one_line(CourseName::all().map(label))
}

fn status(course: &Course) -> Status {
    if course.is_finished() {
        Tone::Plain.says(round_result(course))
    } else if let Some(result) = results::line(course) {
        if course.lie().sunk { Tone::Good.says(result) } else { Tone::Bad.says(result) }
    } else if course.is_rolling() {
        Tone::Plain.says("Wait for the ball to stop.")
    } else if matches!(&course.green, Green::Designed(rolling) if rolling.has_just_splashed()) {
        Tone::Bad.says("In the water: one penalty stroke. Play again from the same spot.")
    } else if let (Green::Designed(rolling), 0) = (&course.green, course.lie().strokes) {
        Tone::Plain.says(&rolling.hole.idea)
    } else if matches!(course.green, Green::Designed(_)) {
        Tone::Plain.says(HOW_TO_PULL)
    } else {
        Tone::Plain.says("Aim and click, or pull the ball back.")
    }
}

impl Variant for CourseVariant {
    type Game = Course;

    fn info(&self, course: &Course) -> GameInfo {
        let (number, name) = (course.hole() + 1, course.name_of_hole());
        let players = counted(course.players as u64, "player");
        GameInfo {
            pull_physics: Some(course.physics()),
            is_pull_only: matches!(course.green, Green::Designed(_)),
            golfer: (course.players > 1).then_some(course.player()),
            opening_line: Some(format!(
                "{}Hole {number}, {name}, par {}.",
                player_prefix(course),
                course.par()
            )),
            result: results::line(course),
            summary: format!("{}, hole {number}, {players}", course.name.name()),
            is_over: course.is_finished(),
        }
    }

    fn ground(&self, course: &Course) -> Ground {
        match &course.green {
            Green::Random(fairway, _) => ground::random(fairway),
            Green::Designed(rolling) => ground::designed(rolling.hole, course.name),
        }
    }

    fn bumpers(&self, course: &Course) -> Vec<Disc> {
        match &course.green {
            Green::Random(fairway, _) => fairway.bumpers.clone(),
            Green::Designed(rolling) => rolling.hole.bumpers.clone(),
        }
    }

    fn draw_aim(&self, course: &Course, pen: &mut Pen, pointer: DVec2) {
        if let Green::Random(_, putting) = &course.green {
            preview::putting_aim(pen, putting, pointer);
        }
    }

    fn panel(&self, course: &Course, all: &Records) -> Panel {
        let best = |hole: usize| progress::best(all, course.name, hole);
        let table = || scorecard::table(course, &(0..HOLE_COUNT).map(best).collect::<Vec<_>>());
        let sheet = progress::sheet_button(course.name);
        let is_between_holes =
            course.is_turn_over() || (course.lie().strokes == 0 && course.hole() == course.holes.start);
        let has_scores = course.is_whole_round() || course.players > 1;
        let heading = format!("{}. {} · Par {}", course.hole() + 1, course.name_of_hole(), course.par());
        let (player, name, strokes) = if course.is_finished() {
            let winner = course.leaders()[0];
            (winner, "total", course.total(winner).0)
        } else {
            (course.player(), "strokes", course.lie().strokes)
        };
        let name =
            if course.players > 1 { format!("Player {}'s {name}", player + 1) } else { capitalized(name) };
        let to_par = scorecard::signed(scorecard::to_par(course, player));
        let scoreboard =
            Scoreboard::of_figures(vec![(name, strokes.to_string()), ("To par".to_owned(), to_par)]);
        let card = || ResultCard { scores: has_scores.then(table), ..results::card(course, all) };
        let choices = setup::choices(course, progress::course_stars_label(all, course.name));
        Panel::new(status(course))
            .with([
                Part::Heading(Tone::Plain.says(heading)),
                Part::Scoreboard(scoreboard),
                Part::Scores(table()),
                Part::Noun(if course.is_whole_round() { "round" } else { "hole" }),
            ])
            .with(course.is_turn_over().then(|| Part::Result(card())))
            .with(choices.into_iter().map(Part::Setup))
            .with([Part::Galleries(progress::galleries)])
            .with(is_between_holes.then(|| Part::Row(vec![sheet.clone()])))
            .with([sheet, next_button(course), setup::one_more_player(course)].map(Part::Shortcut))
    }

    /// Strokes are recorded only in single-player games, because the records do not identify a player.
    fn emit_scores(&self, course: &Course, events: &mut Events) {
        if course.name == CourseName::Random {
            records::emit_if_ace(DESCRIPTOR.name, course.lie(), events);
        } else if is_ace(course.lie()) {
            events
                .score(format!("{}.ace", DESCRIPTOR.name), 1)
                .once_for(hole_record_name(course.name, course.hole()));
        }
        if course.players > 1 {
            return;
        }
        // The random course's holes differ from seed to seed.
        if course.name != CourseName::Random && course.lie().sunk {
            records::emit_strokes(hole_record_name(course.name, course.hole()), course.lie(), events);
        }
    }

    fn emit_round_score(&self, course: &Course, events: &mut Events) {
        if course.is_finished() && course.is_whole_round() && course.players == 1 {
            events
                .score(round_record_name(course.name), scorecard::to_par(course, 0))
                .compare_with_best(scorecard::signed);
        }
    }

    fn has_next(&self, course: &Course) -> bool {
        course.has_next_turn()
    }

    fn next(&self, course: &Course) -> Option<Course> {
        course.next_turn()
    }

    fn extra_state(&self, course: &Course, hint_velocity: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({
            "number": course.hole() + 1,
            "par": course.par(),
            "finished": course.is_finished(),
            "world": course.world(),
            "hint_shot": hint_velocity,
            "stars": course.stars(),
        })
    }
}
