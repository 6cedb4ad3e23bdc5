//! Alquerque: the game so far, and what each step does to it.

mod clicks;
mod computer;
mod panel;
mod picture;

use glam::DVec2;
use serde_json::value::RawValue;

use self::clicks::Grip;
use super::history::History;
use super::thinking::Task;
use super::{Console, Kind, Listing, Motion, Panel, Pointer, Scene, Thinker, View, foreign, json};
use crate::draw::Pen;
use crate::games::WORLD;
use crate::games::alquerque::{Analysis, Game, Outcome, Point, Position, Route};
use crate::script::{Action, SceneId, Step};
use crate::settings::{AlquerqueSettings, Computer, Settings};
use crate::text::{Problem, problem};

pub const LISTING: Listing = Listing {
    id: SceneId::Alquerque,
    title: "Alquerque",
    tagline: "The ancestor of draughts",
    how_to_play: "Click or drag a piece along a line to an empty point, or jump an enemy to take it. Take them all to win. The arrows and Space work too.",
    kind: Kind::Game,
    open: |settings, seed| Box::new(Board::new(settings.alquerque, seed, Position::START)),
    showcase: || Box::new(Board::new(Settings::default().alquerque, 0, Position::START)),
};

const HOP_TICKS: u32 = 14;
/// After a piece lands, its captives fade for this long, and the computer waits as long to answer.
const FADE_TICKS: u32 = 14;
/// The player may only be clicking through the choices, so the computer waits after each.
const PATIENCE_TICKS: u32 = 90;

/// A game, and the move that led to it.
struct Turn {
    game: Game,
    last: Option<Route>,
}

/// The last move, while it is being shown.
struct Slide {
    /// The hops that are still to be seen.
    route: Route,
    before: Position,
    age: u32,
}

impl Slide {
    fn landing(&self) -> u32 {
        self.route.hops().count() as u32 * HOP_TICKS
    }
}

struct Board {
    settings: AlquerqueSettings,
    seed: u32,
    history: History<Turn>,
    /// The selected piece, and the landing points of its chain so far.
    clicked: Option<Route>,
    refusal: Option<Problem>,
    grip: Option<Grip>,
    /// Set while the click that ends a drag is applied: that piece need not slide.
    is_dropping: bool,
    slide: Option<Slide>,
    /// Ticks before the computer may move.
    patience: u32,
    computer_move: Option<Task<Analysis>>,
    /// One search serves both the hint and the assessment.
    advice: Option<Task<Analysis>>,
    shows_hint: bool,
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
            grip: None,
            is_dropping: false,
            slide: None,
            patience: 0,
            computer_move: None,
            advice: None,
            shows_hint: false,
            shows_assessment: false,
        }
    }

    fn game(&self) -> &Game {
        &self.history.now().game
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.settings.referee)
    }

    /// Whether there is a move for the computer to think about.
    fn is_contested(&self) -> bool {
        self.settings.referee && self.outcome().is_none()
    }

    fn is_computers(&self, game: &Game) -> bool {
        self.settings.referee
            && [Computer::Both, Computer::Plays(game.position.turn)].contains(&self.settings.computer)
    }

    /// The computer is to move, but holds back since the player has gone back through the moves.
    fn is_computer_waiting(&self) -> bool {
        self.is_contested()
            && self.is_computers(self.game())
            && !self.history.is_at_end()
            && self.computer_move.is_none()
    }

    /// Why the selected piece cannot move.
    fn obstacle(&self) -> Option<Problem> {
        self.clicked
            .filter(|_| self.settings.referee)
            .and_then(|route| self.game().rule_on(&route).err().map(Problem::from))
    }

    fn takes_clicks(&self) -> bool {
        self.outcome().is_none() && !self.is_computers(self.game())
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

    /// What happens next, for the console and the panel.
    fn prompt(&self) -> String {
        let turn = self.game().position.turn;
        match (self.outcome(), self.clicked.map(|route| route.end())) {
            (Some(outcome), _) => outcome.to_string(),
            (_, None) if !self.settings.referee => "Select any piece.".to_owned(),
            (_, Some(from)) if !self.settings.referee => {
                format!("Select any point for it, or {from} again to remove it.")
            }
            _ if self.is_computer_waiting() => "The computer waits while you look back.".to_owned(),
            _ if self.is_computers(self.game()) => format!("{turn} is thinking."),
            (_, None) if self.game().bound_to_jump().is_empty() => format!("{turn}, select a piece to move."),
            (_, None) => format!("{turn}, select a piece to jump with: a capture is compulsory."),
            (_, Some(from)) if self.is_mid_chain() => format!("{turn}, jump on from {from}."),
            (_, Some(_)) => match self.obstacle() {
                Some(cause) => format!("{turn}, select another piece, since {cause}."),
                None => format!("{turn}, select its destination."),
            },
        }
    }

    /// Plays a move that is known to be allowed.
    fn play(&mut self, route: Route, console: &mut Console) {
        let before = self.game().position;
        let game = if self.settings.referee {
            console.say(format_args!("{} plays {route}.", before.turn));
            self.game().after(&route)
        } else {
            Game::new(before.rearranged(route.start(), route.end()), self.settings.rules)
        };
        self.history.push(Turn { game, last: Some(route) });
        self.forget_position();
        self.slide = Some(self.slide_of(route, before));
    }

    fn slide_of(&self, route: Route, before: Position) -> Slide {
        Slide { route, before, age: if self.is_dropping { HOP_TICKS } else { 0 } }
    }

    fn go_to(&mut self, place: Option<usize>) {
        self.cancel();
        if self.history.go_to(place) {
            self.forget_position();
        }
    }

    /// Puts the selected piece back, with any that it has jumped.
    fn cancel(&mut self) {
        (self.clicked, self.slide) = (None, None);
    }

    /// Drops all that belonged to the position that was left, which cancels any thinking about it.
    fn forget_position(&mut self) {
        (self.clicked, self.grip, self.slide) = (None, None, None);
        (self.computer_move, self.advice, self.shows_hint) = (None, None, false);
    }

    fn written_move(&self, written: Route) -> Result<Route, Problem> {
        match written.points() {
            _ if self.settings.referee => Ok(self.game().find(&written)?),
            &[from, _] if self.game().position.owner(from).is_some() => Ok(written),
            _ => Err(problem!("in free play a move names a piece and one point")),
        }
    }
}

impl Scene for Board {
    fn apply(&mut self, step: &Step, console: &mut Console) -> Result<(), Problem> {
        let (prompt_before, mut refusal) = (self.prompt(), None);
        let mut must_prompt = false;
        match step {
            Step::Scene(_) => must_prompt = true,
            Step::Click(place) => {
                let Some(point) = Point::near(*place).filter(|_| self.takes_clicks()) else { return Ok(()) };
                console.say(format_args!("Location {point} selected."));
                refusal = self.click(point, console).err();
                refusal.iter().for_each(|cause| console.say(format_args!("Illegal move: {cause}.")));
                must_prompt = true;
            }
            Step::Move(written) => {
                let route = self.written_move(*written).map_err(|cause| cause.at("illegal move"))?;
                self.play(route, console);
            }
            Step::Position(position) => {
                *self = Self {
                    shows_assessment: self.shows_assessment,
                    ..Self::new(self.settings, self.seed, *position)
                }
            }
            Step::Set(setting) => {
                let mut settings = Settings { alquerque: self.settings, ..Settings::default() };
                settings.set(setting);
                (self.settings, self.computer_move, self.patience) =
                    (settings.alquerque, None, PATIENCE_TICKS);
                self.clicked = self.clicked.filter(|_| self.takes_clicks());
            }
            Step::Do(Action::Undo) if self.is_mid_chain() => self.cancel(),
            Step::Do(Action::Undo) => self.go_to(self.history.earlier(|turn| self.is_stop(turn))),
            Step::Do(Action::Redo) => self.go_to(self.history.later(|turn| self.is_stop(turn))),
            Step::Do(Action::Back) => self.go_to(self.history.earlier(|_| true)),
            Step::Do(Action::Forward) => self.go_to(self.history.later(|_| true)),
            Step::Do(Action::Cancel) => self.cancel(),
            Step::Do(Action::Think) => self.start_computer(),
            Step::Do(Action::Hint) => self.shows_hint = self.is_contested(),
            Step::Do(Action::Assess) => self.shows_assessment ^= true,
            other => return Err(foreign(other)),
        }
        (self.refusal, self.is_dropping) = (refusal, false);
        if must_prompt || self.prompt() != prompt_before {
            console.say(self.prompt());
        }
        Ok(())
    }

    fn advance(&mut self, ticks: u32, _: &mut Console) -> Result<(), Problem> {
        self.patience = self.patience.saturating_sub(ticks);
        let older = self.slide.take().map(|slide| Slide { age: slide.age + ticks, ..slide });
        self.slide = older.filter(|slide| slide.age < slide.landing() + FADE_TICKS);
        Ok(())
    }

    fn motion(&self) -> Motion {
        match self.patience {
            _ if self.slide.is_some() => Motion::Moving,
            0 => Motion::Resting,
            ticks => Motion::Waiting(ticks),
        }
    }

    fn pointer(&mut self, event: Pointer, view: View) -> Result<Option<Step>, Problem> {
        let is_click = self.amounts_to_click(event, view.pointer);
        Ok(view.pointer.filter(|_| is_click).map(Step::Click))
    }

    fn arrow(&self, direction: DVec2, _fine: bool, view: View) -> Option<Step> {
        let points = WORLD.shrunk(Point::SPACING / 2.0);
        let next = view
            .pointer
            .and_then(Point::near)
            .map(|point| points.nearest(point.place() + direction * Point::SPACING));
        Some(Step::Point(next.or(self.clicked.map(|route| route.end().place())).unwrap_or(WORLD.center())))
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        self.slide.take_if(|_| thinker.is_picture());
        self.ponder(thinker).map(Step::Move)
    }

    fn stop_thinking(&mut self) {
        (self.computer_move, self.advice) = (None, None);
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, view);
    }

    fn panel(&self, _: View) -> Panel {
        panel::describe(self)
    }

    fn state(&self) -> Box<RawValue> {
        let outcome = self
            .outcome()
            .map(|outcome| outcome.winner().map_or("draw".to_owned(), |side| side.name().to_lowercase()));
        let selected = self.clicked.map(|route| route.end().number());
        json(
            &serde_json::json!({ "position": self.game().position.to_string(), "selected": selected, "outcome": outcome }),
        )
    }

    fn has_progress(&self) -> bool {
        self.history.states().len() > 1 || self.game().position != Position::START
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some() && self.history.is_at_end()
    }
}
