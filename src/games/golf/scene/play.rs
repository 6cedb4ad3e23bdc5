//! Game flow: a shot, each tick of the roll, the result, undo and the next hole.

use super::camera::Camera;
use super::{DROP_TICKS, GolfScene, Variant, is_ace};
use crate::framework::history::Direction;
use crate::framework::{EventKind, Events, Scene, Tone};
use crate::games::golf::rules::{Contact, Golf, Lie};

const TRAIL_TICKS: usize = 14;

const WATER_LINE: &str = "In the water: one stroke more, from where the shot began.";

impl<V: Variant> GolfScene<V> {
    pub(super) fn shoot(&mut self, hit: impl FnOnce(&mut V::Game), events: &mut Events) {
        self.history.push(self.game().clone());
        hit(self.history.now_mut());
        self.camera.follow();
        let Lie { ball, strokes, .. } = self.game().lie();
        events.emit_line(EventKind::Shot, format!("{}{strokes}", V::STROKES_PREFIX)).at(ball.center);
        self.emit_result(events);
    }

    pub(super) fn tick_ball(&mut self, events: &mut Events) {
        let before = self.game().velocity();
        if self.trail.len() == TRAIL_TICKS {
            self.trail.pop_front();
        }
        self.trail.push_back(self.game().lie().ball.center);
        self.history.now_mut().tick();
        let Lie { ball, sunk, .. } = self.game().lie();
        match self.game().contact(before) {
            Some(Contact::Wall | Contact::Bumper) => {
                events.emit(EventKind::Bounced).at(ball.center);
            }
            Some(Contact::Rim) => {
                events.emit(EventKind::Bounced).at(ball.center).showing(Tone::Plain.says("Too fast"))
            }
            Some(Contact::Tunnel) => {
                self.trail.clear();
                events.emit(EventKind::Tunnelled).at(ball.center);
            }
            Some(Contact::Water(place)) => {
                events.emit_line(EventKind::Splashed, WATER_LINE).at(place).showing(Tone::Bad.says("+1"));
            }
            None => {}
        }
        self.drop_ticks_left = if sunk { DROP_TICKS } else { 0 };
        // The camera stops, so that the result card does not have to avoid a moving ball and cup.
        if !self.game().is_rolling() && !self.game().can_shoot() {
            self.camera.stop_following();
        }
        self.emit_result(events);
    }

    fn emit_result(&self, events: &mut Events) {
        if !self.game().is_rolling()
            && let Some(line) = self.info().result
        {
            let lie = self.game().lie();
            events
                .emit_line(if lie.sunk { EventKind::Sank } else { EventKind::GaveUp }, line)
                .at(lie.hole.center);
            if is_ace(lie) {
                events.emit(EventKind::Aced);
            }
            if !self.progress().is_assisted {
                self.variant.emit_scores(self.game(), events);
                if !self.had_help_earlier {
                    self.variant.emit_round_score(self.game(), events);
                }
            }
        }
    }

    pub(super) fn rewind(&mut self, direction: Direction, events: &mut Events) {
        self.history.go(direction);
        if self.camera.world != self.game().world() {
            self.camera = Camera::new(self.game().world());
        } else if !self.camera.shows_overview() {
            self.camera.follow();
        }
        self.has_had_help = true;
        events.emit(EventKind::Changed);
    }

    /// Starts the next hole or turn.
    pub(super) fn start_next(&mut self, events: &mut Events) {
        let Some(next) = self.variant.next(self.game()) else { return };
        self.had_help_earlier |= self.has_had_help;
        // After an undo the player has already seen the next hole, so it also counts as assisted.
        if self.history.is_at_end() {
            self.has_had_help = false;
        }
        self.camera = Camera::new(next.world());
        self.history.push(next);
        events.emit(EventKind::Changed);
        self.begin(events);
    }
}
