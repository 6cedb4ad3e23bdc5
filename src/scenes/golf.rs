//! What the three golf scenes share: shots, undo, hints and the keyboard. A [`Venue`] is the rest.

pub mod bumper;
pub mod course;
pub mod mini;
mod picture;
mod scorecard;

use glam::DVec2;
use serde_json::value::RawValue;

use super::history::History;
use super::thinking::Task;
use super::{Button, Console, Motion, Panel, Scene, Thinker, View, foreign, json};
use crate::draw::Pen;
use crate::games::WORLD;
use crate::games::golf::{Golf, Lie};
use crate::geometry::Rect;
use crate::script::{Action, Step};
use crate::text::{Problem, counted};

const DROP_TICKS: u32 = 20;

trait Venue {
    type Game: Golf;
    /// What the console says before the number of strokes.
    const STROKE_LINE: &str;

    /// All that lies under the ball.
    fn draw_ground(&self, game: &Self::Game, pen: &mut Pen);

    fn draw_aim(&self, game: &Self::Game, pen: &mut Pen, pointer: DVec2);

    /// All that lies over the ball. `is_settled` is false while it drops into the hole.
    fn draw_signs(&self, game: &Self::Game, pen: &mut Pen, is_settled: bool);

    /// Hint is added to its last row, and undo under that.
    /// `aim` is the pointer, while a click would be a shot.
    fn panel(&self, game: &Self::Game, aim: Option<DVec2>) -> Panel;

    /// The game after a step of this venue's own, or `None` if the step changes nothing now.
    fn follow(&self, _game: &Self::Game, step: &Step) -> Result<Option<Self::Game>, Problem> {
        if let Step::Click(_) = step { Ok(None) } else { Err(foreign(step)) }
    }

    /// The console's line as a hole begins.
    fn opening(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    /// The console's line as the ball comes to rest.
    fn result(&self, game: &Self::Game) -> Option<String> {
        game.lie().sunk.then(|| sunk_in(game.lie()))
    }

    /// Returns the room that it leaves.
    fn draw_detail(&self, _game: &Self::Game, _pen: &mut Pen, room: Rect) -> Rect {
        room
    }

    /// The fields that this venue adds to the state.
    fn more_state(&self, _game: &Self::Game) -> serde_json::Value {
        serde_json::json!({})
    }

    fn is_over(&self, game: &Self::Game) -> bool {
        game.lie().sunk
    }
}

fn sunk_in(lie: Lie) -> String {
    format!("Sunk in {}.", counted(lie.strokes, "stroke"))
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

struct GolfScene<V: Venue> {
    venue: V,
    history: History<V::Game>,
    hint: Option<Task<Hint>>,
    /// Ticks left of the sunk ball's drop.
    dropping: u32,
}

impl<V: Venue + 'static> GolfScene<V> {
    fn boxed(venue: V, game: V::Game) -> Box<dyn Scene> {
        Box::new(Self { venue, history: History::new(game), hint: None, dropping: 0 })
    }
}

impl<V: Venue> GolfScene<V> {
    fn game(&self) -> &V::Game {
        self.history.now()
    }

    fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.result()
    }

    fn can_hint(&self) -> bool {
        self.game().can_shoot() && !self.game().is_rolling()
    }

    fn report_rest(&self, console: &mut Console) {
        self.venue
            .result(self.game())
            .filter(|_| !self.game().is_rolling())
            .into_iter()
            .for_each(|line| console.say(line));
    }
}

impl<V: Venue> Scene for GolfScene<V> {
    fn apply(&mut self, step: &Step, console: &mut Console) -> Result<(), Problem> {
        match step {
            Step::Scene(_) => self.venue.opening(self.game()).into_iter().for_each(|line| console.say(line)),
            Step::Do(Action::Hint) => {
                if self.can_hint() && self.hint.is_none() {
                    let game = self.game().clone();
                    self.hint = Some(Task::new(|_| Hint::new(game)));
                }
                return Ok(());
            }
            Step::Do(Action::Undo) => _ = self.history.go_to(self.history.earlier(|_| true)),
            Step::Do(Action::Redo) => _ = self.history.go_to(self.history.later(|_| true)),
            Step::Click(target) if self.game().can_shoot() => {
                self.history.push(self.game().clone());
                self.history.now_mut().shoot(*target);
                console.say(format_args!("{}{}", V::STROKE_LINE, self.game().lie().strokes));
                self.report_rest(console);
            }
            other => {
                let Some(next) = self.venue.follow(self.game(), other)? else { return Ok(()) };
                self.venue.opening(&next).into_iter().for_each(|line| console.say(line));
                self.history.push(next);
            }
        }
        (self.hint, self.dropping) = (None, 0);
        Ok(())
    }

    fn advance(&mut self, mut ticks: u32, console: &mut Console) -> Result<(), Problem> {
        while ticks > 0 && self.game().is_rolling() {
            ticks -= 1;
            self.history.now_mut().tick();
            self.dropping = if self.game().lie().sunk { DROP_TICKS } else { 0 };
            self.report_rest(console);
        }
        self.dropping = self.dropping.saturating_sub(ticks);
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.game().is_rolling() || self.dropping > 0 { Motion::Moving } else { Motion::Resting }
    }

    fn arrow(&self, direction: DVec2, fine: bool, view: View) -> Option<Step> {
        let from = view.pointer.unwrap_or(self.game().lie().ball.center);
        Some(Step::Point(WORLD.nearest(from + direction * if fine { 1.0 } else { 10.0 })))
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        if thinker.is_picture() {
            self.dropping = 0;
        }
        self.hint.as_mut()?.poll(thinker);
        None
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        // Between ticks the ball is drawn on its way to where the next one will put it.
        let (game, mut next) = (self.game(), self.game().clone());
        next.tick();
        let mut lie = game.lie();
        lie.ball.center = lie.ball.center.lerp(next.lie().ball.center, view.blend);

        self.venue.draw_ground(game, pen);
        if let Some(hint) = self.hint() {
            picture::hint(pen, hint, lie.ball.radius);
        }
        if let Some(pointer) = view.pointer.filter(|&pointer| game.can_shoot() && !lie.ball.contains(pointer))
        {
            self.venue.draw_aim(game, pen, pointer);
        }
        let dropped = 1.0 - (f64::from(self.dropping) - view.blend) / f64::from(DROP_TICKS);
        picture::ball(pen, lie, dropped);
        self.venue.draw_signs(game, pen, self.dropping == 0);
    }

    fn panel(&self, view: View) -> Panel {
        let mut panel = self.venue.panel(self.game(), view.pointer.filter(|_| self.game().can_shoot()));
        let hint = match self.hint() {
            Some(hint) => {
                panel.status.text = "Click the blue cross, and the ball will follow the dots.".to_owned();
                Button::step("Play hint", Step::Click(hint.target)).key('h')
            }
            None => Button::action("Hint", 'h', Action::Hint).enabled(self.can_hint()),
        };
        let own = panel.rows.pop().unwrap_or_default();
        panel.rows.push([hint].into_iter().chain(own).collect());
        panel.rows.push(Button::undo_and_redo(self.history.place() > 0, !self.history.is_at_end()));
        panel
    }

    fn draw_detail(&self, pen: &mut Pen, room: Rect) {
        let rest = self.venue.draw_detail(self.game(), pen, room);
        picture::keys(pen, rest);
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
        let (game, hint) = (self.game(), self.hint().map(|hint| hint.target.into()));
        json(&State {
            lie: game.lie(),
            velocity: game.velocity().into(),
            hint,
            more: self.venue.more_state(game),
        })
    }

    fn has_progress(&self) -> bool {
        self.history.states().len() > 1
    }

    fn is_over(&self) -> bool {
        self.venue.is_over(self.game())
    }
}
