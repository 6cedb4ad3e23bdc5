//! The scene that the three golf games share: shots, undo, hints and the keyboard. A [`Variant`] adds the rest.

pub mod aim;
mod camera;
pub mod edges;
mod front;
mod hint;
pub mod land;
mod noise;
mod panel;
pub mod picture;
mod play;
pub mod preview;
pub mod records;
mod scenery;
pub mod steps;
pub mod variant;

use std::collections::VecDeque;

use glam::DVec2;
use serde_json::value::RawValue;

use self::aim::{Aim, Grip};
use self::camera::Camera;
use self::hint::{HintSearch, Request};
use self::steps::GolfStep;
pub use self::variant::{GameInfo, Variant};
use super::rules::{Golf, Lie};
use crate::framework::draw::{Ground, Pen, theme};
use crate::framework::geometry::{Disc, WORLD};
use crate::framework::history::History;
use crate::framework::marks::key_rows;
use crate::framework::text::{Problem, counted};
use crate::framework::{
    Action, EventKind, Events, Framing, Gesture, KeyLine, Layer, Motion, Panel, Progress, Records, Reply,
    ResultCard, Scene, Step, TaskRunner, View, json,
};

const CLOSE_OVERVIEW: &str = "close overview";
const DROP_TICKS: u32 = 20;

pub const HOW_TO_PULL: &str = "Press anywhere, drag backwards, and release to shoot.";

pub const KEYS: [KeyLine; 3] =
    [("Arrows", "Move the aim"), ("Shift+arrows", "Move in small steps"), ("Space", "Shoot")];

pub fn sunk_in(lie: Lie) -> String {
    format!("Sunk in {}.", counted(lie.strokes, "stroke"))
}

pub fn is_ace(lie: Lie) -> bool {
    lie.sunk && lie.strokes == 1
}

/// Draws a hole's land, and the scenery on it.
pub fn draw_land(pen: &mut Pen, land: &land::Land) {
    pen.land(land.distance_field(pen.visible(), pen.pixel()));
    scenery::draw(pen, land);
}

/// The result card for a single-hole game, once the ball is sunk.
pub fn sunk_card(lie: Lie) -> Option<ResultCard> {
    let headline = if is_ace(lie) { "Hole in one!" } else { "In the hole!" };
    lie.sunk.then(|| ResultCard::new(headline, sunk_in(lie), theme::GOOD))
}

pub struct GolfScene<V: Variant> {
    variant: V,
    history: History<V::Game>,
    hint_search: HintSearch,
    /// The direction and power set with the arrow keys. It is `None` until they are used.
    keyboard_aim: Option<Aim>,
    /// Whether the player clicked where only a pull shoots. The status line then explains the pull.
    shows_pull_help: bool,
    camera: Camera,
    /// Ticks left in the animation of the ball dropping into the cup.
    drop_ticks_left: u32,
    /// Recent positions of the rolling ball, oldest first.
    trail: VecDeque<DVec2>,
    /// Whether a hint or undo was used on the current hole, and on any earlier hole.
    has_had_help: bool,
    had_help_earlier: bool,
    /// Whether the settings differ from the defaults. Such a game sets no records.
    has_custom_rules: bool,
}

impl<V: Variant + 'static> GolfScene<V> {
    pub fn boxed(variant: V, game: V::Game, has_custom_rules: bool) -> Box<dyn Scene> {
        Box::new(Self {
            variant,
            camera: Camera::new(game.world()),
            keyboard_aim: None,
            shows_pull_help: false,
            history: History::new(game),
            hint_search: HintSearch::default(),
            drop_ticks_left: 0,
            trail: VecDeque::new(),
            has_had_help: false,
            had_help_earlier: false,
            has_custom_rules,
        })
    }
}

impl<V: Variant> GolfScene<V> {
    fn game(&self) -> &V::Game {
        self.history.now()
    }

    fn info(&self) -> GameInfo {
        self.variant.info(self.game())
    }

    /// Returns `None` unless the ball can be pulled back now.
    fn grip(&self) -> Option<Grip> {
        self.info().pull_physics?;
        let (ball, is_anywhere) = (self.game().lie().ball, self.info().is_pull_only);
        self.game().can_shoot().then(|| Grip { ball, unit: self.camera.unit(), is_anywhere })
    }

    fn shot_of(&self, aim: Aim) -> Option<Step> {
        Some(GolfStep::Shoot(aim.velocity(self.info().pull_physics?)).into())
    }

    fn move_aim(&mut self, direction: DVec2, is_fine: bool, view: View) -> Reply {
        let lie = self.game().lie();
        let GameInfo { pull_physics: Some(physics), is_pull_only: true, .. } = self.info() else {
            let from = view.pointer.unwrap_or(lie.ball.center);
            return Reply::PointAt(view.world.nearest(from + direction * if is_fine { 1.0 } else { 10.0 }));
        };
        if self.game().can_shoot() {
            let aim = self.keyboard_aim.unwrap_or(Aim::at_cup(lie, physics));
            self.keyboard_aim = Some(aim.nudged(direction, is_fine));
            self.camera.follow();
        }
        Reply::Aimed
    }
}

impl<V: Variant> Scene for GolfScene<V> {
    fn begin(&self, events: &mut Events) {
        if let Some(line) = self.info().opening_line {
            events.emit_line(EventKind::Message, line);
        }
    }

    fn allows(&self, step: &Step) -> bool {
        let (Some(action), game) = (step.action(), self.game()) else { return false };
        match action {
            Action::Click(_) => game.can_shoot() || (V::CLICK_STARTS_NEXT && self.variant.has_next(game)),
            Action::Set(_) => false,
            Action::Undo(direction) => self.history.can_go(direction),
            Action::Own(GolfStep::Shoot(_)) => game.can_shoot() && self.info().pull_physics.is_some(),
            Action::Own(GolfStep::Hint | GolfStep::PlayHint) => game.can_shoot() && !game.is_rolling(),
            Action::Own(GolfStep::CancelHint) => self.hint_search.request.is_some(),
            Action::Own(GolfStep::Overview) => game.world() != WORLD,
            Action::Own(GolfStep::Next) => self.variant.has_next(game),
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        let Some(action) = step.action() else { return Ok(()) };
        match action {
            Action::Click(target) if self.game().can_shoot() => self.shoot(|game| game.shoot(target), events),
            Action::Click(_) | Action::Own(GolfStep::Next) => self.start_next(events),
            Action::Undo(direction) => self.rewind(direction, events),
            Action::Own(&GolfStep::Shoot(velocity)) => {
                let Some(physics) = self.info().pull_physics else { return Ok(()) };
                aim::check_speed(velocity, physics)?;
                self.shoot(|game| game.strike(velocity), events);
            }
            Action::Set(_) | Action::Own(GolfStep::CancelHint) => {}
            Action::Own(GolfStep::Overview) => {
                self.camera = Camera::new(self.game().world());
                return Ok(());
            }
            Action::Own(GolfStep::Hint) => {
                (self.hint_search.request, self.has_had_help) = (Some(Request::Show), true);
                return Ok(());
            }
            Action::Own(GolfStep::PlayHint) => {
                (self.hint_search.request, self.has_had_help) = (Some(Request::Play), true);
                events.emit(EventKind::Requested);
                return Ok(());
            }
        }
        (self.hint_search, self.keyboard_aim, self.drop_ticks_left) = (HintSearch::default(), None, 0);
        self.shows_pull_help = false;
        self.trail.clear();
        Ok(())
    }

    fn advance(&mut self, ticks: u32, events: &mut Events) -> Result<(), Problem> {
        for _ in 0..ticks {
            if self.motion() == Motion::Resting {
                break;
            }
            if self.game().is_rolling() {
                self.tick_ball(events);
            } else {
                self.drop_ticks_left = self.drop_ticks_left.saturating_sub(1);
            }
            self.camera.tick(self.game().lie().ball.center);
        }
        Ok(())
    }

    fn motion(&self) -> Motion {
        let is_gliding = self.camera.is_gliding(self.game().lie().ball.center);
        if self.game().is_rolling() || self.drop_ticks_left > 0 || is_gliding {
            Motion::Moving
        } else {
            Motion::Resting
        }
    }

    fn poll_tasks(&mut self, runner: &TaskRunner, _: &Records) -> Option<Step> {
        if matches!(runner, TaskRunner::Picture) {
            self.drop_ticks_left = 0;
        }
        let (target, velocity) = self
            .hint_search
            .poll_tasks(self.history.now(), runner)
            .map(|hint| (hint.target, hint.velocity))?;
        Some(if self.info().is_pull_only { GolfStep::Shoot(velocity).into() } else { Step::Click(target) })
    }

    fn cancel_tasks(&mut self) {
        self.hint_search.cancel_tasks();
    }

    fn handle_gesture(&mut self, gesture: Gesture, view: View) -> Option<Reply> {
        match gesture {
            Gesture::Arrow { direction, is_fine } => Some(self.move_aim(direction, is_fine, view)),
            Gesture::Release => {
                let aim = self.grip()?.pulled(view);
                self.shows_pull_help = aim.is_none() && view.drag.is_some() && self.info().is_pull_only;
                self.shot_of(aim?).map(Reply::Step)
            }
            Gesture::Switch(CLOSE_OVERVIEW) => {
                self.camera.follow();
                None
            }
            _ => None,
        }
    }

    fn framing(&self) -> Framing {
        let grip = self.grip().map(|grip| grip.disc());
        Framing {
            world: self.game().world(),
            clipping_window: self.camera.clipping_window,
            has_heading_strip: V::HAS_HEADING_STRIP,
            grip,
            ..Framing::DEFAULT
        }
    }

    fn ground(&self) -> Option<Ground> {
        Some(self.variant.ground(self.game()))
    }

    fn draw(&self, pen: &mut Pen, _: View) {
        self.variant.draw_cup(self.game().lie(), pen);
    }

    fn draw_layer(&self, pen: &mut Pen, view: View, layer: Layer) {
        const KEYS_HEIGHT: f64 = 84.0;
        match layer {
            Layer::Front => front::draw(self, pen, view),
            Layer::Map => front::draw_map(self, pen, view),
            Layer::Panel(area)
                if self.progress().is_begun || area.height() < KEYS_HEIGHT || area.width() < 200.0 => {}
            Layer::Panel(area) => {
                let keys = if self.info().is_pull_only { &aim::KEYS } else { &KEYS };
                key_rows(pen, area.top(KEYS_HEIGHT).rows(keys.len(), 5.0), keys);
            }
        }
    }

    fn landmarks(&self) -> Vec<Disc> {
        let lie = self.game().lie();
        [vec![lie.ball, lie.hole], self.variant.bumpers(self.game())].concat()
    }

    fn panel(&self, _: View, records: &Records) -> Panel {
        panel::describe(self, records)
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
        let hint = self.hint_search.hint_blocking(game);
        let is_clickable = |target: &DVec2| !self.info().is_pull_only || game.world().contains(*target);
        json(&State {
            lie: game.lie(),
            velocity: game.velocity().into(),
            hint: hint.map(|hint| hint.target).filter(is_clickable).map(Into::into),
            more: self.variant.extra_state(game, hint.map(|hint| hint.velocity)),
        })
    }

    fn summary(&self) -> String {
        self.info().summary
    }

    fn progress(&self) -> Progress {
        Progress {
            is_begun: self.history.states().len() > 1,
            is_over: self.info().is_over,
            is_assisted: self.has_had_help || self.has_custom_rules,
        }
    }
}
