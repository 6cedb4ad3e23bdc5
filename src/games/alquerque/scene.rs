//! The Alquerque scene, which applies each step to the board.

mod board;
mod choices;
mod clipboard;
mod computer;
mod goal;
mod panel;
mod picture;
mod puzzle;
mod result;
mod scoreboard;
mod settings;
mod slide;
mod steps;

use glam::DVec2;
use serde_json::value::RawValue;

use self::board::Board;
use self::computer::Searches;
use self::settings::{AlquerqueSettings, SETTINGS};
use self::steps::AlquerqueStep::{self, *};
use super::rules::{IllegalMove, Point, Points, Position, Side};
use crate::framework::draw::{Ground, Pen};
use crate::framework::geometry::{Disc, WORLD};
use crate::framework::history::Direction;
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::{Named, Problem, counted};
use crate::framework::{
    AccessibleLabel, Action, EventKind, Events, Framing, Gesture, Motion, Panel, Progress, Records, Reply,
    Scene, SceneDescriptor, SceneKind, Step, TaskRunner, View, json,
};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "alquerque",
    title: "Alquerque",
    tagline: "The ancestor of checkers",
    how_to_play: "Click or drag a piece along a line to an empty point. Jump over an enemy piece to capture it. Capture them all to win.",
    kind: SceneKind::Game,
    settings: Some(&SETTINGS),
    syntax: steps::SYNTAX,
    gestures: &[("Arrows", "Move between points"), ("Space", "Select the point")],
    records: result::records_line,
    goal: |records| Some(goal::next(records).button(None)),
    open: |settings, seed| Box::new(Board::new(SETTINGS.values(settings), seed, Position::START)),
    showcase: || Box::new(Board::new(AlquerqueSettings::default(), 0, Position::START)),
};

/// The computer waits this long after a setting changes, because the player may be about to change another.
const DELAY_TICKS: u32 = 90;

impl Board {
    /// Returns why the click was refused, if it was.
    fn click_at(&mut self, place: DVec2, events: &mut Events) -> Option<IllegalMove> {
        let point = Point::near(place)?;
        events.emit_line(EventKind::Message, format!("Location {point} selected."));
        self.searches.plays_hint = false;
        let refusal = self.click(point, events).err();
        if std::mem::take(&mut self.is_dropping)
            && let Some(slide) = &mut self.slide
        {
            slide.land();
        }
        if let Some(cause) = &refusal {
            events.emit_line(EventKind::Refused, format!("Illegal move: {cause}.")).at(point.place());
        }
        refusal
    }

    fn change_setting(&mut self, setting: &Setting) {
        // A puzzle sets its own opponent, so the change goes to the settings that are restored afterwards.
        let settings = self.puzzle.as_mut().map_or(&mut self.settings, |state| &mut state.saved_settings);
        SETTINGS.change(settings, setting);
        (self.searches.computer_move, self.searches.plays_hint) = (None, false);
        self.computer_delay = DELAY_TICKS;
        if !self.accepts_clicks() {
            self.clicked = None;
        }
    }
}

impl Scene for Board {
    fn begin(&self, events: &mut Events) {
        events.emit_line(EventKind::Message, panel::prompt(self));
    }

    fn allows(&self, step: &Step) -> bool {
        let Some(action) = step.action::<AlquerqueStep>() else { return false };
        match action {
            Action::Click(place) => {
                let stays_put = self.is_mid_chain() && self.is_selected(place);
                self.accepts_clicks() && Point::near(place).is_some() && !stays_put
            }
            Action::Undo(Direction::Back) if self.is_mid_chain() || self.resigned.is_some() => true,
            Action::Undo(direction) => self.history.find(direction, |turn| self.is_undo_stop(turn)).is_some(),
            Action::Own(Browse(direction)) => self.history.can_go(*direction),
            Action::Own(Cancel) => self.clicked.is_some(),
            Action::Own(Resign) => self.is_in_play() && self.requested_puzzle.is_none(),
            Action::Own(Think) => {
                self.is_in_play() && (self.puzzle.is_none() || self.is_computers_turn(self.game()))
            }
            Action::Own(Hint | PlayHint) => {
                self.is_in_play() && self.accepts_clicks() && !self.is_mid_chain()
            }
            Action::Own(Assess) => self.settings.referee && self.puzzle.is_none(),
            Action::Set(_) | Action::Own(SetPosition(_) | Move(_) | FindPuzzle(_) | SetPuzzle(..)) => true,
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        let Some(action) = step.action::<AlquerqueStep>() else { return Ok(()) };
        let (prompt_before, mut refusal) = (panel::prompt(self), None);
        // A failed step must change nothing, and move and puzzle steps are not validated until later.
        if !matches!(action, Action::Own(Move(_) | SetPuzzle(..) | FindPuzzle(_))) {
            self.has_had_help |= self.is_help(&action);
            self.end_refutation();
        }
        match action {
            Action::Click(place) => refusal = self.click_at(place, events),
            Action::Set(setting) => self.change_setting(setting),
            Action::Undo(Direction::Back) if self.is_mid_chain() => self.cancel(),
            Action::Undo(Direction::Back) if self.resigned.is_some() => {
                self.resigned = None;
                events.emit(EventKind::Changed);
            }
            Action::Undo(direction) => {
                self.go_to(self.history.find(direction, |turn| self.is_undo_stop(turn)), events)
            }
            Action::Own(Browse(direction)) => self.go_to(self.history.find(*direction, |_| true), events),
            Action::Own(Move(routes)) => self.play_written(routes, events)?,
            Action::Own(SetPosition(position)) => {
                self.set_position(*position);
                events.emit(EventKind::Changed);
            }
            Action::Own(FindPuzzle(moves)) => {
                self.clear_transient_state();
                self.requested_puzzle = Some(*moves);
                events.emit(EventKind::Requested);
            }
            Action::Own(SetPuzzle(moves, position)) => self.set_puzzle(*moves, *position)?,
            Action::Own(Resign) => self.resign(events),
            Action::Own(Cancel) => self.cancel(),
            Action::Own(Think) => {
                self.start_computer();
                events.emit(EventKind::Requested);
            }
            Action::Own(Hint) => self.give_hint(),
            Action::Own(PlayHint) => {
                self.searches.plays_hint = true;
                events.emit(EventKind::Requested);
            }
            Action::Own(Assess) => self.shows_assessment = !self.shows_assessment,
        }
        self.refusal = refusal;
        self.emit_if_puzzle_assisted(events);
        if matches!(action, Action::Click(_)) || panel::prompt(self) != prompt_before {
            self.emit_prompt(events);
        }
        Ok(())
    }

    fn advance(&mut self, ticks: u32, _: &mut Events) -> Result<(), Problem> {
        self.computer_delay = self.computer_delay.saturating_sub(ticks);
        self.slide = self.slide.take().and_then(|slide| slide.after(ticks));
        self.advance_refutation(ticks);
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.slide.is_some() || self.refutation().is_some() {
            Motion::Moving
        } else if self.computer_delay > 0 {
            Motion::Waiting(self.computer_delay)
        } else {
            Motion::Resting
        }
    }

    fn poll_tasks(&mut self, runner: &TaskRunner, _: &Records) -> Option<Step> {
        if matches!(runner, TaskRunner::Picture) {
            self.slide = None;
        }
        if self.requested_puzzle.is_some() {
            return self.poll_puzzle_search(runner);
        }
        let route = self.poll_hint(runner).or_else(|| self.poll_computer_move(runner))?;
        Some(Move(vec![route]).into())
    }

    fn cancel_tasks(&mut self) {
        let Searches { shows_hint, solution, .. } = self.searches;
        self.searches = Searches { shows_hint, solution, ..Searches::default() };
    }

    /// Restarts the same puzzle. If the seed or the rules changed, it finds a new one of the same length.
    fn first_step(&self, settings: &Settings, seed: u32) -> Option<Step> {
        let is_same = seed == self.seed && SETTINGS.values(settings).rules == self.settings.rules;
        match &self.puzzle {
            Some(state) if is_same => Some(puzzle::step_of(state.puzzle)),
            _ => Some(FindPuzzle(self.puzzle_length()?).into()),
        }
    }

    fn read_pasted(&self, text: &str) -> Result<Vec<Step>, Problem> {
        clipboard::read_pasted(self, text)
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

    fn progress(&self) -> Progress {
        Progress {
            is_begun: self.history.states().len() > 1
                || self.game().position != Position::START
                || self.resigned.is_some(),
            is_over: self.outcome().is_some() && self.history.is_at_end(),
            // Only games against the computer set records.
            is_assisted: self.has_had_help && self.solo_player().is_some(),
        }
    }

    fn summary(&self) -> String {
        if let Some(moves) = self.puzzle_length() {
            return format!("win in {moves}, {} rules", self.settings.rules.name());
        }
        let turns = self.history.states().len() as u64 - 1;
        let level =
            self.solo_player().map(|_| format!(", level {}", self.settings.level)).unwrap_or_default();
        format!("{}, {} rules{level}", counted(turns, "move"), self.settings.rules.name())
    }

    fn framing(&self) -> Framing {
        Framing { is_turned: self.solo_player() == Some(Side::Blue), ..Framing::DEFAULT }
    }

    fn ground(&self) -> Option<Ground> {
        Some(picture::ground())
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, view);
    }

    fn landmarks(&self) -> Vec<Disc> {
        let position = self.shown_position();
        // The result card cannot avoid every piece, so after the game only the last piece moved is a landmark.
        let moved = self.history.now().last.map(|route| route.end());
        let matters = |&point: &Point| {
            position.owner(point).is_some() && (self.outcome().is_none() || Some(point) == moved)
        };
        Points::ALL.iter().filter(matters).map(disc_at).collect()
    }

    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        let (position, turn, last) =
            (self.shown_position(), self.game().position.turn, self.history.now().last);
        let spot = |point: Point| {
            let piece = position.owner(point).map(|side| format!("{} piece", side.name().to_lowercase()));
            let selection = if self.selected() == Some(point) { ", selected" } else { "" };
            let name = format!("Point {point}, {}{selection}", piece.as_deref().unwrap_or("empty"));
            AccessibleLabel { spot: Some(disc_at(point)), ..AccessibleLabel::plain(name) }
        };
        let announcement = last.map(|route| format!("{} played {route}.", turn.other())).unwrap_or_default();
        [AccessibleLabel::live(announcement)].into_iter().chain(Points::ALL.iter().map(spot)).collect()
    }

    fn panel(&self, _: View, records: &Records) -> Panel {
        panel::describe(self, records)
    }

    /// A selected piece can be dragged. Releasing it counts as a second click, at the drop point or on the piece.
    fn handle_gesture(&mut self, gesture: Gesture, view: View) -> Option<Reply> {
        match gesture {
            Gesture::Begin => self.refusal = None,
            Gesture::Arrow { direction, .. } => {
                let next = |point: Point| point.place() + direction * Point::SPACING;
                let place =
                    view.pointer.and_then(Point::near).map(next).or(self.selected().map(Point::place));
                return Some(Reply::PointAt(
                    WORLD.shrunk(Point::SPACING / 2.0).nearest(place.unwrap_or(WORLD.center())),
                ));
            }
            Gesture::Press(place) => {
                self.was_selected_before_press = self.is_selected(place);
                return self.was_selected_before_press.then_some(Reply::Held);
            }
            Gesture::Release => {
                let (from, to) = (view.drag?.from, view.pointer?);
                let is_click = !self.is_selected(to) || self.was_selected_before_press;
                if self.is_selected(from) && is_click && self.allows(&Step::Click(to)) {
                    self.is_dropping = !self.is_selected(to);
                    return Some(Reply::Step(Step::Click(to)));
                }
            }
            Gesture::Copy(what) => return Some(Reply::Copy(clipboard::copy(self, what))),
            Gesture::Wheel { .. } | Gesture::Present(_) | Gesture::Switch(_) => {}
        }
        None
    }
}

fn disc_at(point: Point) -> Disc {
    Disc { center: point.place(), radius: picture::PIECE_RADIUS }
}
