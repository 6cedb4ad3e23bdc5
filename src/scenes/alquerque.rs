//! Alquerque: the game so far, and what each step does to it.

mod computer;
mod panel;
mod picture;
mod settings;
mod slide;

use glam::DVec2;
use serde_json::value::RawValue;

use self::computer::Thoughts;
use self::settings::{AlquerqueSettings, Computer, SETTINGS};
use self::slide::Slide;
use super::history::History;
use super::step::{HINT, PLAY_HINT, REDO, UNDO};
use super::{
    Action, Events, Fact, Kind, Listing, Motion, Nudge, Panel, Scene, Signs, Step, Thinker, Verb, View, json,
};
use crate::draw::Pen;
use crate::games::WORLD;
use crate::games::alquerque::{Game, Objection, Outcome, Point, Position, Route, Ruling};
use crate::text::{Problem, problem};

pub const LISTING: Listing = Listing {
    name: "alquerque",
    title: "Alquerque",
    tagline: "The ancestor of draughts",
    how_to_play: "Click or drag a piece along a line to an empty point, or jump an enemy to take it. Take them all to win. The arrows and Space work too.",
    kind: Kind::Game,
    settings: Some(&SETTINGS),
    actions: &[HINT, THINK, CANCEL, ASSESS, BACK, FORWARD],
    verbs: &[POSITION, MOVE],
    open: |settings, seed| Box::new(Board::new(SETTINGS.values(settings), seed, Position::START)),
    showcase: || Box::new(Board::new(AlquerqueSettings::default(), 0, Position::START)),
};

const THINK: Action = Action::request("think");
const CANCEL: Action = Action::new("cancel");
const ASSESS: Action = Action::new("assess");
const BACK: Action = Action::new("back");
const FORWARD: Action = Action::new("forward");
const POSITION: Verb = Verb { word: "position", replaces_last: false };
const MOVE: Verb = Verb { word: "move", replaces_last: false };

/// The player may only be clicking through the choices, so the computer waits after each.
const PATIENCE_TICKS: u32 = 90;

/// A game, and the move that led to it.
struct Turn {
    game: Game,
    last: Option<Route>,
}

struct Board {
    settings: AlquerqueSettings,
    seed: u32,
    history: History<Turn>,
    /// The selected piece, and the landing points of its chain so far.
    clicked: Option<Route>,
    /// Why the last click was refused.
    refusal: Option<Objection>,
    slide: Option<Slide>,
    /// Ticks before the computer may move.
    patience: u32,
    thoughts: Thoughts,
    shows_assessment: bool,
}

impl Board {
    fn new(settings: AlquerqueSettings, seed: u32, position: Position) -> Self {
        Self {
            settings,
            seed,
            history: History::new(Turn { game: Game::new(position, settings.rules), last: None }),
            clicked: None,
            refusal: None,
            slide: None,
            patience: 0,
            thoughts: Thoughts::default(),
            shows_assessment: false,
        }
    }

    fn game(&self) -> &Game {
        &self.history.now().game
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.settings.referee { self.game().outcome() } else { None }
    }

    /// Whether there is a move for the computer to think about.
    fn is_contested(&self) -> bool {
        self.settings.referee && self.outcome().is_none()
    }

    fn is_computers(&self, game: &Game) -> bool {
        self.settings.referee
            && [Computer::Both, Computer::Plays(game.position.turn)].contains(&self.settings.computer)
    }

    fn takes_clicks(&self) -> bool {
        self.outcome().is_none() && !self.is_computers(self.game())
    }

    fn selected(&self) -> Option<Point> {
        self.clicked.map(|route| route.end())
    }

    fn is_mid_chain(&self) -> bool {
        self.clicked.is_some_and(|route| route.hops().next().is_some())
    }

    /// Undo and redo stop where a person is to move, if one plays at all.
    fn is_stop(&self, turn: &Turn) -> bool {
        self.settings.computer == Computer::Both || !self.is_computers(&turn.game)
    }

    /// The pieces as they stand, in the middle of a chain too.
    fn shown_position(&self) -> Position {
        self.clicked.map_or(self.game().position, |so_far| self.game().position.after(so_far.effect()))
    }

    /// Selects a piece, or takes the selected one to this point.
    fn click(&mut self, point: Point, events: &mut Events) -> Result<(), Objection> {
        let (position, is_refereed) = (self.game().position, self.settings.referee);
        let may_move = position.owner(point).is_some_and(|side| side == position.turn || !is_refereed);
        let Some(so_far) = self.clicked else {
            if may_move {
                self.clicked = Some(Route::new(point));
                return Ok(());
            }
            return self.extend(Route::new(point), events);
        };
        if !is_refereed {
            self.play(so_far.to(point), events);
        } else if self.is_mid_chain() {
            self.extend(so_far.to(point), events)?;
        } else if so_far.start() == point {
            self.clicked = None;
        } else if may_move {
            self.clicked = Some(Route::new(point));
        } else {
            self.clicked = None;
            self.extend(so_far.to(point), events)?;
        }
        Ok(())
    }

    /// Asks the referee about the points clicked so far, and plays them if they are a whole move.
    fn extend(&mut self, route: Route, events: &mut Events) -> Result<(), Objection> {
        if !self.settings.referee {
            return Err(Objection::NoPiece(route.start()));
        }
        let before = self.shown_position();
        match self.game().rule_on(&route)? {
            Ruling::WholeMove => self.play(route, events),
            Ruling::Unfinished(_) => self.clicked = Some(route),
        }
        // The earlier hops have been seen already.
        self.slide = route.hops().last().map(|(from, to)| Slide::new(Route::new(from).to(to), before));
        Ok(())
    }

    /// Plays a move that is known to be allowed.
    fn play(&mut self, route: Route, events: &mut Events) {
        let before = self.game().position;
        let game = if self.settings.referee {
            let fact = if self.is_computers(self.game()) { Fact::ComputerMoved } else { Fact::Moved };
            events.tell(fact, format!("{} plays {route}.", before.turn));
            if !route.jumped().is_empty() {
                events.note(Fact::Captured);
            }
            self.game().after(&route)
        } else {
            events.note(Fact::Moved);
            Game::new(before.rearranged(route.start(), route.end()), self.settings.rules)
        };
        self.history.push(Turn { game, last: Some(route) });
        self.forget_position();
        self.slide = Some(Slide::new(route, before));
    }

    fn go_to(&mut self, place: Option<usize>, events: &mut Events) {
        self.history.go_to(place);
        self.forget_position();
        events.note(Fact::Rewound);
    }

    /// Puts the selected piece back, with any that it has jumped.
    fn cancel(&mut self) {
        (self.clicked, self.slide) = (None, None);
    }

    /// Drops all that belonged to the position that was left, which cancels any thinking about it.
    fn forget_position(&mut self) {
        self.cancel();
        self.thoughts = Thoughts::default();
    }

    fn written_move(&self, written: Route) -> Result<Route, Problem> {
        if self.settings.referee {
            return Ok(self.game().find(&written)?);
        }
        match written.points() {
            &[from, _] if self.game().position.owner(from).is_some() => Ok(written),
            _ => Err(problem!("in free play a move names a piece and one point")),
        }
    }

    fn tell_prompt(&self, events: &mut Events) {
        let fact = match self.outcome().map(Outcome::winner) {
            None => Fact::Prompted,
            Some(None) => Fact::Drawn,
            Some(Some(side)) if self.settings.computer == Computer::Plays(side) => Fact::Lost,
            Some(Some(_)) => Fact::Won,
        };
        events.tell(fact, panel::prompt(self));
    }
}

impl Scene for Board {
    fn begin(&self, events: &mut Events) {
        events.tell(Fact::Began, panel::prompt(self));
    }

    fn allows(&self, step: &Step) -> bool {
        match *step {
            Step::Click(place) => {
                let stays_put = self.is_mid_chain() && self.is_selected(place);
                self.takes_clicks() && Point::near(place).is_some() && !stays_put
            }
            Step::Do(UNDO) => {
                self.is_mid_chain() || self.history.earlier(|turn| self.is_stop(turn)).is_some()
            }
            Step::Do(BACK) => self.history.place() > 0,
            Step::Do(REDO | FORWARD) => !self.history.is_at_end(),
            Step::Do(CANCEL) => self.clicked.is_some(),
            Step::Do(THINK) => self.is_contested(),
            Step::Do(HINT | PLAY_HINT) => self.is_contested() && self.takes_clicks() && !self.is_mid_chain(),
            Step::Do(ASSESS) => self.settings.referee,
            _ => true,
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        let prompt_before = panel::prompt(self);
        let mut refusal = None;
        match step {
            Step::Click(place) => {
                let Some(point) = Point::near(*place) else { return Ok(()) };
                events.tell(Fact::Selected, format!("Location {point} selected."));
                self.thoughts.plays_hint = false;
                refusal = self.click(point, events).err();
                if let Some(cause) = &refusal {
                    events.tell(Fact::Refused, format!("Illegal move: {cause}."));
                }
            }
            Step::Phrase(MOVE, text) => {
                let route =
                    self.written_move(Route::parse(text)?).map_err(|cause| cause.at("illegal move"))?;
                self.play(route, events);
            }
            Step::Phrase(POSITION, text) => {
                let arranged = Self::new(self.settings, self.seed, Position::parse(text)?);
                *self = Self { shows_assessment: self.shows_assessment, ..arranged };
                events.note(Fact::Arranged);
            }
            Step::Set(setting) => {
                SETTINGS.change(&mut self.settings, setting);
                self.thoughts.call_off_moves();
                self.patience = PATIENCE_TICKS;
                if !self.takes_clicks() {
                    self.clicked = None;
                }
            }
            Step::Do(UNDO) if self.is_mid_chain() => self.cancel(),
            Step::Do(UNDO) => self.go_to(self.history.earlier(|turn| self.is_stop(turn)), events),
            Step::Do(REDO) => self.go_to(self.history.later(|turn| self.is_stop(turn)), events),
            Step::Do(BACK) => self.go_to(self.history.earlier(|_| true), events),
            Step::Do(FORWARD) => self.go_to(self.history.later(|_| true), events),
            Step::Do(CANCEL) => self.cancel(),
            Step::Do(THINK) => self.start_computer(),
            Step::Do(HINT) => self.thoughts.shows_hint = true,
            Step::Do(PLAY_HINT) => self.thoughts.plays_hint = true,
            Step::Do(ASSESS) => self.shows_assessment = !self.shows_assessment,
            _ => {}
        }
        self.refusal = refusal;
        if matches!(step, Step::Click(_)) || panel::prompt(self) != prompt_before {
            self.tell_prompt(events);
        }
        Ok(())
    }

    fn advance(&mut self, ticks: u32, _: &mut Events) -> Result<(), Problem> {
        self.patience = self.patience.saturating_sub(ticks);
        self.slide = self.slide.take().and_then(|slide| slide.after(ticks));
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.slide.is_some() {
            Motion::Moving
        } else if self.patience > 0 {
            Motion::Waiting(self.patience)
        } else {
            Motion::Resting
        }
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        if thinker.is_picture() {
            self.slide = None;
        }
        let route = self.hint_to_play(thinker).or_else(|| self.computers_move(thinker))?;
        Some(MOVE.with(route))
    }

    fn stop_thinking(&mut self) {
        self.thoughts = Thoughts { shows_hint: self.thoughts.shows_hint, ..Thoughts::default() };
    }

    fn state(&self) -> Box<RawValue> {
        let outcome = self
            .outcome()
            .map(|outcome| outcome.winner().map_or("draw".to_owned(), |side| side.name().to_lowercase()));
        json(&serde_json::json!({
            "position": self.game().position.to_string(),
            "selected": self.selected().map(|point| point.number()),
            "outcome": outcome,
        }))
    }

    fn has_progress(&self) -> bool {
        self.history.states().len() > 1 || self.game().position != Position::START
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some() && self.history.is_at_end()
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, view);
    }

    fn signs(&self) -> Signs {
        picture::result(self).into()
    }

    fn panel(&self, _: View) -> Panel {
        panel::describe(self)
    }

    fn arrow(&self, direction: DVec2, _is_fine: bool, view: View) -> Option<Nudge> {
        let place = match view.pointer.and_then(Point::near) {
            Some(point) => {
                WORLD.shrunk(Point::SPACING / 2.0).nearest(point.place() + direction * Point::SPACING)
            }
            None => self.selected().map_or(WORLD.center(), |point| point.place()),
        };
        Some(Nudge::PointAt(place))
    }

    fn is_selected(&self, place: DVec2) -> bool {
        self.selected().is_some() && Point::near(place) == self.selected()
    }

    fn skip_slide(&mut self) {
        if let Some(slide) = &mut self.slide {
            slide.land();
        }
    }
}
