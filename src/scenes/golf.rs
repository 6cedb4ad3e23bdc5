//! What the three golf scenes share: shots, undo, hints and the keyboard. A [`Venue`] is the rest.

pub mod bumper;
pub mod course;
pub mod mini;
mod picture;
mod records;
mod scorecard;
mod venue;

use std::cell::OnceCell;
use std::collections::VecDeque;

use glam::DVec2;
use serde_json::value::RawValue;

use self::venue::Venue;
use super::history::History;
use super::step::{HINT, PLAY_HINT, REDO, UNDO};
use super::thinking::Task;
use super::{
    Control, Events, Fact, KeyLine, Motion, Nudge, Panel, Scene, Signs, Step, Thinker, Tone, View, json,
};
use crate::draw::Pen;
use crate::games::WORLD;
use crate::games::golf::{Golf, Lie};
use crate::geometry::{Disc, Rect};
use crate::text::{Problem, counted};

const DROP_TICKS: u32 = 20;
const TRAIL_TICKS: usize = 14;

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

/// Friction only slows a ball, so one that has turned has bounced.
fn has_turned(before: DVec2, after: DVec2) -> bool {
    after != DVec2::ZERO && !before.normalize_or_zero().abs_diff_eq(after.normalize_or_zero(), 1e-6)
}

struct Hint {
    target: DVec2,
    /// Where the ball will be after each tick.
    path: Vec<DVec2>,
}

impl Hint {
    fn new(mut game: impl Golf) -> Self {
        const LONGEST: usize = 2000;
        let mut hint = Self { target: game.hint(), path: vec![game.lie().ball.center] };
        game.shoot(hint.target);
        while game.is_rolling() && hint.path.len() < LONGEST {
            game.tick();
            hint.path.push(game.lie().ball.center);
        }
        hint
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hinting {
    Off,
    Show,
    /// As soon as it is found.
    Play,
}

struct GolfScene<V: Venue> {
    venue: V,
    history: History<V::Game>,
    hinting: Hinting,
    /// Begun only when the hint is needed, so replaying a save looks for none.
    hint: Option<Task<Hint>>,
    /// The same point for the printed state, which cannot wait for a task.
    printed_hint: OnceCell<DVec2>,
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

    fn hint_target(&self) -> DVec2 {
        *self.printed_hint.get_or_init(|| self.game().hint())
    }

    /// The pointer, while a click would be a shot.
    fn aim(&self, view: View) -> Option<DVec2> {
        if self.game().can_shoot() { view.pointer } else { None }
    }

    fn shoot(&mut self, target: DVec2, events: &mut Events) {
        self.history.push(self.game().clone());
        self.history.now_mut().shoot(target);
        events.tell(Fact::Shot, format!("{}{}", V::STROKE_LINE, self.game().lie().strokes)).at(self
            .game()
            .lie()
            .ball
            .center);
        self.tell_result(events);
    }

    fn rewind(&mut self, place: Option<usize>, events: &mut Events) {
        self.history.go_to(place);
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
            Step::Do(HINT | PLAY_HINT) => game.can_shoot() && !game.is_rolling(),
            Step::Do(UNDO) => self.history.place() > 0,
            Step::Do(REDO) => !self.history.is_at_end(),
            other => self.venue.goes_on(game, other),
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        match *step {
            Step::Click(target) if self.game().can_shoot() => self.shoot(target, events),
            Step::Do(action @ (HINT | PLAY_HINT)) => {
                self.hinting = if action == HINT { Hinting::Show } else { Hinting::Play };
                self.has_had_help = true;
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
                self.history.push(next);
                events.note(Fact::WentOn);
                self.begin(events);
            }
        }
        (self.hinting, self.hint, self.dropping) = (Hinting::Off, None, 0);
        self.printed_hint.take();
        self.trail.clear();
        Ok(())
    }

    fn advance(&mut self, mut ticks: u32, events: &mut Events) -> Result<(), Problem> {
        while ticks > 0 && self.game().is_rolling() {
            ticks -= 1;
            let before = self.game().velocity();
            if self.trail.len() == TRAIL_TICKS {
                self.trail.pop_front();
            }
            self.trail.push_back(self.game().lie().ball.center);
            self.history.now_mut().tick();
            if has_turned(before, self.game().velocity()) {
                events.note(Fact::Bounced).at(self.game().lie().ball.center);
            }
            self.dropping = if self.game().lie().sunk { DROP_TICKS } else { 0 };
            self.tell_result(events);
        }
        self.dropping = self.dropping.saturating_sub(ticks);
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.game().is_rolling() || self.dropping > 0 { Motion::Moving } else { Motion::Resting }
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
        let hint = self.hint.get_or_insert_with(|| Task::new(|_| Hint::new(game))).poll(thinker)?;
        (self.hinting == Hinting::Play).then_some(Step::Click(hint.target))
    }

    fn stop_thinking(&mut self) {
        self.hint = None;
        if self.hinting == Hinting::Play {
            self.hinting = Hinting::Show;
        }
    }

    fn arrow(&self, direction: DVec2, is_fine: bool, view: View) -> Option<Nudge> {
        let from = view.pointer.unwrap_or(self.game().lie().ball.center);
        Some(Nudge::PointAt(WORLD.nearest(from + direction * if is_fine { 1.0 } else { 10.0 })))
    }

    fn draw(&self, pen: &mut Pen, _: View) {
        self.venue.draw_ground(self.game(), pen);
    }

    fn draw_front(&self, pen: &mut Pen, view: View) {
        // Between ticks the ball is drawn on its way to where the next one will put it.
        let mut next = self.game().clone();
        next.tick();
        let mut lie = self.game().lie();
        lie.ball.center = lie.ball.center.lerp(next.lie().ball.center, view.blend);

        if let Some(hint) = self.hint() {
            picture::hint(pen, hint, lie.ball.radius);
        }
        if let Some(aim) = self.aim(view)
            && !lie.ball.contains(aim)
        {
            self.venue.draw_aim(self.game(), pen, aim);
        }
        if self.game().is_rolling() && !view.is_still {
            picture::trail(
                pen,
                self.trail.iter().copied().chain([lie.ball.center]).collect(),
                lie.ball.radius,
            );
        }
        let left_to_drop = if view.is_still { 0.0 } else { f64::from(self.dropping) - view.blend };
        picture::ball(pen, lie, 1.0 - left_to_drop / f64::from(DROP_TICKS), self.venue.golfer(self.game()));
    }

    fn landmarks(&self) -> Vec<Disc> {
        let lie = self.game().lie();
        vec![lie.ball, lie.hole]
    }

    fn signs(&self) -> Signs {
        let result = if self.dropping == 0 { self.venue.result_card(self.game()) } else { None };
        Signs { heading: self.venue.heading(self.game()).map(|text| Tone::Plain.says(text)), result }
    }

    fn panel(&self, _: View) -> Panel {
        let mut panel = self.venue.panel(self.game());
        if self.hint().is_some() {
            panel.status = Tone::Plain.says("Click the blue cross, and the ball will follow the dots.");
        }
        panel.is_beginning = !self.has_progress();
        panel.rows = vec![Control::hint(self.hinting != Hinting::Off).with_undo_and_redo()];
        panel
    }

    fn draw_detail(&self, pen: &mut Pen, room: Rect) {
        let rest = self.venue.draw_detail(self.game(), pen, room);
        if !self.has_progress() {
            picture::keys(pen, rest, &KEYS[..3]);
        }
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
        let hint = (self.hinting != Hinting::Off).then(|| self.hint_target().into());
        json(&State {
            lie: game.lie(),
            velocity: game.velocity().into(),
            hint,
            more: self.venue.more_state(game),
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
