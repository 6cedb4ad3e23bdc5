use glam::{DVec2, dvec2};

use super::{GolfScene, KEYS, Venue, picture, records, scorecard};
use crate::draw::{Color, Pen, theme};
use crate::games::WORLD;
use crate::games::golf::Golf;
use crate::games::golf::course::{Course, HOLE_COUNT, MOST_PLAYERS, MOST_STROKES, par, score_name};
use crate::geometry::Rect;
use crate::scenes::scenery::{bushes, rail, stripes};
use crate::scenes::step::HINT;
use crate::scenes::{Action, Choice, Control, Events, Kind, Listing, Panel, Request, ResultCard, Step, Tone};
use crate::settings::{Table, entries};
use crate::text::counted;

pub const LISTING: Listing = Listing {
    name: "golf-course",
    title: "Golf Course",
    tagline: "Nine holes, up to four players",
    how_to_play: "Sink the ball in as few strokes as you can. The amber line shows how far it will roll before it stops or bounces.",
    kind: Kind::Game,
    settings: Some(&SETTINGS),
    actions: &[HINT, NEXT],
    verbs: &[],
    keys: &[
        KEYS[0],
        KEYS[1],
        ("Space", "Shoot, or go on"),
        KEYS[3],
        ("P", "One more player, in a new round"),
    ],
    records: |all| records::line(all, LISTING.name, "round", scorecard::signed),
    open: |settings, seed| {
        GolfScene::boxed(CourseVenue, Course::new(seed, SETTINGS.values(settings).players))
    },
    showcase: || GolfScene::boxed(CourseVenue, Course::from_hole(1, 1, 5)),
};

const NEXT: Action = Action::new("next");

struct CourseSettings {
    players: usize,
}

impl Default for CourseSettings {
    fn default() -> Self {
        Self { players: 1 }
    }
}

const SETTINGS: Table<CourseSettings> = Table {
    entries: entries! {
        "golf_course.players" => players, "from 1 to 4", |players| (1..=MOST_PLAYERS).contains(&players);
    },
    acting_at_once: &[],
    check: |_| Ok(()),
};

struct CourseVenue;

/// The name of the score just made, and a line about it.
fn turn_result(course: &Course) -> (String, String) {
    let lie = course.lie();
    if lie.sunk {
        (
            score_name(lie.strokes, par(course.hole())),
            format!("{} on a par {}.", counted(lie.strokes, "stroke"), par(course.hole())),
        )
    } else {
        ("Given up".to_owned(), format!("The hole counts {MOST_STROKES}."))
    }
}

fn round_result(course: &Course) -> String {
    let leaders = course.leaders();
    let (strokes, par) = course.total(leaders[0]);
    let numbers: Vec<String> = leaders.iter().map(|player| (player + 1).to_string()).collect();
    let who = match (course.players, &numbers[..]) {
        (1, _) => "You took".to_owned(),
        (_, [winner]) => format!("Player {winner} wins with"),
        (_, [others @ .., last]) => format!("Players {} and {last} tie on", others.join(", ")),
        (_, []) => String::new(),
    };
    let against_par = match strokes.abs_diff(par) {
        0 => "level par".to_owned(),
        difference => format!("{difference} {} par", if strokes < par { "under" } else { "over" }),
    };
    format!("{who} {}, {against_par}.", counted(strokes, "stroke"))
}

fn final_card(course: &Course) -> ResultCard {
    let (leaders, to_par) = (course.leaders(), scorecard::to_par(course, 0));
    let (headline, color) = match (course.players, &leaders[..], to_par) {
        (1, _, 0) => ("Level par".to_owned(), theme::GOOD),
        (1, _, ..0) => (scorecard::signed(to_par), theme::GOOD),
        (1, ..) => (scorecard::signed(to_par), theme::ACCENT),
        (_, &[winner], _) => (format!("Player {} wins", winner + 1), theme::GOLFERS[winner]),
        _ => ("A tie".to_owned(), theme::ACCENT),
    };
    ResultCard { dims_the_game: true, ..ResultCard::new(headline, round_result(course), color) }
}

fn turns_card(course: &Course) -> ResultCard {
    let (lie, (name, line)) = (course.lie(), turn_result(course));
    let color = if !lie.sunk {
        theme::BAD
    } else if lie.strokes <= par(course.hole()) {
        theme::GOOD
    } else {
        theme::ACCENT
    };
    ResultCard {
        action: go_on(course),
        ..ResultCard::new(name, player_prefix(course) + &line, color).clear_of(lie.hole.center)
    }
}

fn go_on(course: &Course) -> Control {
    let label = if course.player() + 1 < course.players { "Next player" } else { "Next hole" };
    Control::action(label, NEXT).key(' ')
}

fn player_prefix(course: &Course) -> String {
    if course.players > 1 { format!("Player {}: ", course.player() + 1) } else { String::new() }
}

impl Venue for CourseVenue {
    type Game = Course;
    const STROKE_LINE: &str = "Strokes: ";

    fn draw_ground(&self, course: &Course, pen: &mut Pen) {
        let fairway = &course.fairway;
        pen.fill(WORLD, theme::ROUGH);
        bushes(
            pen,
            fairway.tee.center.element_sum() as u32,
            &[&fairway.straights[..], &[picture::HEADING]].concat(),
        );
        for &straight in &fairway.straights {
            stripes(pen, straight, theme::FELT);
        }
        for &[corner, first, second] in &fairway.banks {
            // A little past the corner, so that no sliver of felt is left along its sides.
            let past = corner + (corner - first.midpoint(second)).signum();
            pen.quad([past, first + (past - corner), first, second], theme::ROUGH);
            pen.quad([past, second + (past - corner), second, second], theme::ROUGH);
        }
        pen.rect(Rect::around(fairway.tee.center, DVec2::splat(34.0)), 6.0, Color::BLACK.faded(0.14));
        fairway.blocks.iter().for_each(|&corners| picture::block(pen, corners));
        rail(pen, &fairway.outline, 10.0);
        for bumper in &fairway.bumpers {
            pen.glow(bumper.center + dvec2(1.0, -2.0), bumper.radius + 1.0, 5.0, theme::SHADOW);
            pen.disc(bumper.center, bumper.radius, theme::FLAG.mixed(Color::BLACK, 0.3));
            pen.disc(bumper.center, bumper.radius - 1.8, theme::FLAG);
            pen.ring(bumper.center, 0.55 * bumper.radius, 0.17 * bumper.radius, theme::ACCENT);
        }
        picture::hole(pen, fairway.hole, theme::BLACK_HOLE);
        picture::flag(pen, course.lie());
    }

    fn draw_aim(&self, course: &Course, pen: &mut Pen, pointer: DVec2) {
        picture::putting_aim(pen, &course.putting, pointer);
    }

    fn heading(&self, course: &Course) -> Option<String> {
        Some(format!("{}. {} · Par {}", course.hole() + 1, course.fairway.name, par(course.hole())))
    }

    fn result_card(&self, course: &Course) -> Option<ResultCard> {
        if !course.is_turn_over() {
            return None;
        }
        let card = if course.is_finished() { final_card(course) } else { turns_card(course) };
        Some(ResultCard { scores: Some(scorecard::table(course)), ..card })
    }

    fn panel(&self, course: &Course) -> Panel {
        let status = if course.is_finished() {
            Tone::Plain.says(round_result(course))
        } else if let Some(result) = self.result(course) {
            if course.lie().sunk { Tone::Good.says(result) } else { Tone::Bad.says(result) }
        } else if course.is_rolling() {
            Tone::Plain.says("Wait for the ball to stop.")
        } else {
            Tone::Plain.says(picture::HOW_TO_AIM)
        };
        let (name, strokes) = if course.is_finished() {
            ("Total", course.total(course.player()).0)
        } else {
            ("Strokes", course.lie().strokes)
        };
        let figures = vec![
            (player_prefix(course) + name, strokes.to_string()),
            ("To par".to_owned(), scorecard::signed(scorecard::to_par(course, course.player()))),
        ];
        let players = |count: usize| SETTINGS.offered("golf_course.players", count);
        let counts = (1..=MOST_PLAYERS)
            .map(|count| (count.to_string(), Request::Choose(players(count)), count == course.players));
        let note = if course.players == 1 { "A round on your own" } else { "You take turns, hole by hole" };
        let more = course.players % MOST_PLAYERS + 1;
        Panel {
            status,
            figures,
            setup: vec![Choice::new("Players", note, counts)],
            unseen: vec![
                go_on(course),
                Control::shortcut('p', counted(more as u64, "player"), players(more)),
            ],
            ..Panel::default()
        }
    }

    /// A round counts only for a lone player, as nobody knows whose records these are.
    fn tell_scores(&self, course: &Course, events: &mut Events) {
        records::tell_any_ace(LISTING.name, course.lie(), events);
        if course.is_finished() && course.players == 1 {
            let name = format!("{}.round", LISTING.name);
            events.score(name, scorecard::to_par(course, 0)).compared_as(scorecard::signed);
        }
    }

    fn golfer(&self, course: &Course) -> Option<usize> {
        (course.players > 1).then_some(course.player())
    }

    fn summary(&self, course: &Course) -> String {
        format!("hole {} of {HOLE_COUNT}, {}", course.hole() + 1, counted(course.players as u64, "player"))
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
            course.fairway.name,
            par(course.hole())
        ))
    }

    fn result(&self, course: &Course) -> Option<String> {
        let (name, line) = course.is_turn_over().then(|| turn_result(course))?;
        let round = if course.is_finished() { format!(" {}", round_result(course)) } else { String::new() };
        Some(format!("{}{name}. {line}{round}", player_prefix(course)))
    }

    fn draw_detail(&self, course: &Course, pen: &mut Pen, room: Rect) -> Rect {
        let table = scorecard::table(course);
        // Any less, and its rows would be too low to read.
        if room.height() < 0.6 * table.height() || room.width() < 200.0 {
            return room;
        }
        let (card, rest) = room.split_y(table.height(), 8.0);
        table.draw(pen, card);
        rest
    }

    fn more_state(&self, course: &Course) -> serde_json::Value {
        serde_json::json!({ "number": course.hole() + 1, "par": par(course.hole()), "finished": course.is_finished() })
    }

    fn is_over(&self, course: &Course) -> bool {
        course.is_finished()
    }
}
