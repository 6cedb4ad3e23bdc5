//! What the three golf scenes share: shots, undo, hints and the keyboard. A [`Venue`] is the rest.

mod aim;
pub mod bumper;
mod camera;
pub mod course;
mod front;
mod hint;
pub mod mini;
mod panel;
mod picture;
mod records;
mod scorecard;
mod venue;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use glam::DVec2;
use serde_json::value::RawValue;

use self::aim::{Aim, Grip, SHOOT};
use self::camera::Camera;
use self::hint::{Hint, Hinting};
use self::venue::{Aiming, Venue};
use super::history::History;
use super::step::{CANCEL, HINT, PLAY_HINT, REDO, UNDO};
use super::thinking::Task;
use super::{
    Action, Events, Fact, KeyLine, Motion, Nudge, Panel, Records, Scene, Signs, Step, Thinker, Tone, View,
    json,
};
use crate::games::WORLD;
use crate::games::golf::{Contact, Golf, Lie};
use crate::geometry::{Disc, Rect};
use crate::renderer::Pen;
use crate::text::{Problem, counted};

/// Shows all of a large hole again.
const SURVEY: Action = Action::new("survey");
const DROP_TICKS: u32 = 20;
const TRAIL_TICKS: usize = 14;
const IN_THE_WATER: &str = "In the water: one stroke more, from where the shot began.";

const KEYS: [KeyLine; 4] = [
    ("Arrows", "Move the aim"),
    ("Shift arrows", "Move it a little"),
    ("Space", "Shoot"),
    ("H", "Show a hint, and then play it"),
];

fn sunk_in(lie: Lie) -> String {
    format!("Sunk in {}.", counted(lie.strokes, "stroke"))
}

fn is_ace(lie: Lie) -> bool {
    lie.sunk && lie.strokes == 1
}

struct GolfScene<V: Venue> {
    venue: V,
    history: History<V::Game>,
    hinting: Hinting,
    /// Begun only when the hint is needed, so replaying a save looks for none.
    hint: Option<Task<Hint>>,
    /// The same for the printed state, which cannot wait for a task.
    printed_hint: OnceCell<Hint>,
    /// While the keys set a direction and a power.
    keyed_aim: Option<Aim>,
    camera: Camera,
    /// Ticks left of the sunk ball's drop.
    dropping: u32,
    /// Where the rolling ball has just been, the latest last.
    trail: VecDeque<DVec2>,
    has_had_help: bool,
}

impl<V: Venue + 'static> GolfScene<V> {
    fn boxed(venue: V, game: V::Game) -> Box<dyn Scene> {
        Box::new(Self {
            venue,
            camera: Camera::new(game.world()),
            keyed_aim: None,
            history: History::new(game),
            hinting: Hinting::Off,
            hint: None,
            printed_hint: OnceCell::new(),
            dropping: 0,
            trail: VecDeque::new(),
            has_had_help: false,
        })
    }
}

impl<V: Venue> GolfScene<V> {
    fn game(&self) -> &V::Game {
        self.history.now()
    }

    fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.result()
    }

    /// While the ball can be pulled back.
    fn grip(&self) -> Option<Grip> {
        self.venue.aiming(self.game()).physics()?;
        self.game().can_shoot().then(|| Grip { ball: self.game().lie().ball, unit: self.camera.unit() })
    }

    fn map_place(&self, view: View) -> Option<Rect> {
        self.camera.map_place(view.seen, self.game().lie().ball.center)
    }

    fn shot_of(&self, aim: Aim) -> Option<Step> {
        Some(aim::shot(aim.velocity(self.venue.aiming(self.game()).physics()?)))
    }

    fn shoot(&mut self, hit: impl FnOnce(&mut V::Game), events: &mut Events) {
        self.history.push(self.game().clone());
        hit(self.history.now_mut());
        self.camera.stop_holding();
        let Lie { ball, strokes, .. } = self.game().lie();
        events.tell(Fact::Shot, format!("{}{strokes}", V::STROKE_LINE)).at(ball.center);
        self.tell_result(events);
    }

    fn roll_for_a_tick(&mut self, events: &mut Events) {
        let before = self.game().velocity();
        if self.trail.len() == TRAIL_TICKS {
            self.trail.pop_front();
        }
        self.trail.push_back(self.game().lie().ball.center);
        self.history.now_mut().tick();
        let Lie { ball, sunk, .. } = self.game().lie();
        match self.game().contact(before) {
            Some(Contact::Wall | Contact::Bumper) => {
                events.note(Fact::Bounced).at(ball.center);
            }
            Some(Contact::Rim) => {
                events.note(Fact::Bounced).at(ball.center).showing(Tone::Plain.says("Too fast"))
            }
            Some(Contact::Tunnel) => {
                self.trail.clear();
                events.note(Fact::Tunnelled).at(ball.center);
            }
            Some(Contact::Water(place)) => {
                events.tell(Fact::Splashed, IN_THE_WATER).at(place).showing(Tone::Bad.says("+1"));
            }
            None => {}
        }
        self.dropping = if sunk { DROP_TICKS } else { 0 };
        self.tell_result(events);
    }

    fn rewind(&mut self, place: Option<usize>, events: &mut Events) {
        self.history.go_to(place);
        if self.camera.world != self.game().world() {
            self.camera = Camera::new(self.game().world());
        }
        self.has_had_help = true;
        events.note(Fact::Rewound);
    }

    fn tell_result(&self, events: &mut Events) {
        if !self.game().is_rolling()
            && let Some(line) = self.venue.result(self.game())
        {
            let lie = self.game().lie();
            events.tell(if lie.sunk { Fact::Sank } else { Fact::GaveUp }, line).at(lie.hole.center);
            if is_ace(lie) {
                events.note(Fact::Aced);
            }
            if !self.is_assisted() {
                self.venue.tell_scores(self.game(), events);
            }
        }
    }
}

impl<V: Venue> Scene for GolfScene<V> {
    fn begin(&self, events: &mut Events) {
        if let Some(line) = self.venue.opening(self.game()) {
            events.tell(Fact::Began, line);
        }
    }

    fn allows(&self, step: &Step) -> bool {
        let game = self.game();
        match step {
            Step::Click(_) => game.can_shoot() || self.venue.goes_on(game, step),
            Step::Phrase(SHOOT, _) => game.can_shoot(),
            Step::Do(SURVEY) => game.world() != WORLD,
            Step::Do(CANCEL) => self.hinting != Hinting::Off,
            Step::Do(HINT | PLAY_HINT) => game.can_shoot() && !game.is_rolling(),
            Step::Do(UNDO) => self.history.place() > 0,
            Step::Do(REDO) => !self.history.is_at_end(),
            other => self.venue.goes_on(game, other),
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        match *step {
            Step::Click(target) if self.game().can_shoot() => self.shoot(|game| game.shoot(target), events),
            Step::Phrase(_, ref text) => {
                let Some(physics) = self.venue.aiming(self.game()).physics() else { return Ok(()) };
                let velocity = aim::read_shot(text, physics)?;
                self.shoot(|game| game.strike(velocity), events);
            }
            Step::Do(CANCEL) => {}
            Step::Do(SURVEY) => {
                self.camera = Camera::new(self.game().world());
                return Ok(());
            }
            Step::Do(action @ (HINT | PLAY_HINT)) => {
                self.hinting = if action == HINT { Hinting::Show } else { Hinting::Play };
                self.has_had_help = true;
                if action == PLAY_HINT {
                    events.note(Fact::Requested);
                }
                return Ok(());
            }
            Step::Do(UNDO) => self.rewind(self.history.earlier(|_| true), events),
            Step::Do(REDO) => self.rewind(self.history.later(|_| true), events),
            // All else that is allowed is a step that the venue goes on with.
            _ => {
                let Some(next) = self.venue.next(self.game()) else { return Ok(()) };
                // After an undo, the next hole is one that has been seen.
                if V::HOLES_STAND_ALONE && self.history.is_at_end() {
                    self.has_had_help = false;
                }
                self.camera = Camera::new(next.world());
                self.history.push(next);
                events.note(Fact::WentOn);
                self.begin(events);
            }
        }
        (self.hinting, self.hint, self.keyed_aim, self.dropping) = (Hinting::Off, None, None, 0);
        self.printed_hint.take();
        self.trail.clear();
        Ok(())
    }

    fn advance(&mut self, ticks: u32, events: &mut Events) -> Result<(), Problem> {
        for _ in 0..ticks {
            if self.motion() == Motion::Resting {
                break;
            }
            if self.game().is_rolling() {
                self.roll_for_a_tick(events);
            } else {
                self.dropping = self.dropping.saturating_sub(1);
            }
            self.camera.tick(self.game().lie().ball.center);
        }
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.game().is_rolling() || self.dropping > 0 {
            Motion::Moving
        } else {
            self.camera.motion(self.game().lie().ball.center)
        }
    }

    fn follow_records(&mut self, records: &Records) -> Option<Step> {
        self.venue.follow_records(self.history.now(), records);
        None
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        if thinker.is_picture() {
            self.dropping = 0;
        }
        let is_shown = self.hinting == Hinting::Show && thinker.is_watched();
        if !is_shown && self.hinting != Hinting::Play {
            return None;
        }
        let game = self.history.now().clone();
        let is_by_click = !self.venue.aiming(&game).is_by_pull();
        let task =
            self.hint.get_or_insert_with(|| Task::new(move |is_cancelled| Hint::new(game, &is_cancelled)));
        let hint = task.poll(thinker)?;
        let shot = if is_by_click { Step::Click(hint.target) } else { aim::shot(hint.velocity) };
        (self.hinting == Hinting::Play).then_some(shot)
    }

    fn stop_thinking(&mut self) {
        self.hint = None;
        if self.hinting == Hinting::Play {
            self.hinting = Hinting::Show;
        }
    }

    fn arrow(&mut self, direction: DVec2, is_fine: bool, view: View) -> Option<Nudge> {
        let lie = self.game().lie();
        let Aiming::PullOrKeys(physics) = self.venue.aiming(self.game()) else {
            let from = view.pointer.unwrap_or(lie.ball.center);
            return Some(Nudge::PointAt(
                view.world.nearest(from + direction * if is_fine { 1.0 } else { 10.0 }),
            ));
        };
        if self.game().can_shoot() {
            self.keyed_aim =
                Some(self.keyed_aim.unwrap_or(Aim::at_cup(lie, physics)).nudged(direction, is_fine));
        }
        Some(Nudge::Aimed)
    }

    fn has_grip_at(&self, point: DVec2, view: View) -> bool {
        self.grip().is_some_and(|grip| {
            grip.holds(point) || self.map_place(view).is_some_and(|map| map.contains(point))
        })
    }

    fn dragged(&self, view: View) -> Option<Step> {
        if self.grip().is_some()
            && self.map_place(view).zip(view.drag).is_some_and(|(map, drag)| map.contains(drag.from))
        {
            return Some(Step::Do(SURVEY));
        }
        self.shot_of(self.grip()?.pulled(view)?)
    }

    fn world(&self) -> Rect {
        self.game().world()
    }

    fn sight(&self) -> Rect {
        self.camera.sight
    }

    fn draw(&self, pen: &mut Pen, _: View) {
        self.venue.draw_ground(self.game(), pen);
    }

    fn draw_front(&self, pen: &mut Pen, view: View) {
        front::draw(self, pen, view);
    }

    fn landmarks(&self) -> Vec<Disc> {
        let lie = self.game().lie();
        vec![lie.ball, lie.hole]
    }

    fn signs(&self) -> Signs {
        let result = if self.dropping == 0 { self.venue.result_card(self.game()) } else { None };
        Signs { heading: self.venue.heading(self.game()).map(|text| Tone::Plain.says(text)), result }
    }

    fn panel(&self, view: View) -> Panel {
        panel::describe(self, view)
    }

    fn draw_detail(&self, pen: &mut Pen, room: Rect) {
        panel::draw_detail(self, pen, room);
    }

    fn state(&self) -> Box<RawValue> {
        #[derive(serde::Serialize)]
        struct State {
            #[serde(flatten)]
            lie: Lie,
            velocity: [f64; 2],
            hint: Option<[f64; 2]>,
            #[serde(flatten)]
            more: serde_json::Value,
        }
        let game = self.game();
        let find_hint = || Hint::new(game.clone(), &AtomicBool::new(false));
        let hint = (self.hinting != Hinting::Off).then(|| self.printed_hint.get_or_init(find_hint));
        let is_clickable =
            |target: &DVec2| !self.venue.aiming(game).is_by_pull() || game.world().contains(*target);
        json(&State {
            lie: game.lie(),
            velocity: game.velocity().into(),
            hint: hint.map(|hint| hint.target).filter(is_clickable).map(Into::into),
            more: self.venue.more_state(game, hint.map(|hint| hint.velocity)),
        })
    }

    fn is_assisted(&self) -> bool {
        self.has_had_help || self.venue.is_altered()
    }

    fn summary(&self) -> String {
        self.venue.summary(self.game())
    }

    fn has_progress(&self) -> bool {
        self.history.states().len() > 1
    }

    fn is_over(&self) -> bool {
        self.venue.is_over(self.game())
    }
}
