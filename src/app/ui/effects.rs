//! Short visual effects for events, such as a ring at a bounce. They have their own clock, never change a game,
//! and always end.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use crate::framework::draw::{Color, Ground, Pen, TextStyle, theme};
use crate::framework::marks::{ball, ease_out};
use crate::framework::random::Random;
use crate::framework::{Event, EventKind, Status};
use crate::mapping::Mapping;

/// A game at high speed would start more effects than anyone can follow.
const MAX_EFFECTS: usize = 16;
const CONFETTI: usize = 110;

#[derive(Default)]
pub struct Effects(Vec<Effect>);

struct Effect {
    kind: Appearance,
    /// In world coordinates.
    place: DVec2,
    /// In seconds.
    age: f64,
}

enum Appearance {
    Ring(Color),
    Splash,
    Sparks,
    Rising(Status),
    Confetti,
}

impl Appearance {
    fn of(event: &Event) -> Option<Self> {
        Some(match event.kind {
            EventKind::Shot | EventKind::Bounced => Self::Ring(theme::CREAM),
            EventKind::Sank => Self::Ring(theme::ACCENT),
            EventKind::Refused => Self::Ring(theme::FLAG),
            EventKind::Tunnelled => Self::Ring(theme::HINT),
            EventKind::Splashed => Self::Splash,
            EventKind::Captured => Self::Sparks,
            EventKind::Aced | EventKind::Won | EventKind::BeatRecord => Self::Confetti,
            _ => return None,
        })
    }

    fn seconds(&self) -> f64 {
        match self {
            Self::Ring(_) => 0.35,
            Self::Sparks => 0.55,
            Self::Rising(_) => 0.85,
            Self::Splash => 1.2,
            Self::Confetti => 1.8,
        }
    }
}

impl Effect {
    /// From 0 to 1.
    fn progress(&self) -> f64 {
        self.age / self.kind.seconds()
    }
}

impl Effects {
    pub fn start_for(&mut self, event: &Event) {
        for kind in Appearance::of(event).into_iter().chain(event.caption.clone().map(Appearance::Rising)) {
            self.start(kind, event.place);
        }
    }

    fn start(&mut self, kind: Appearance, place: DVec2) {
        if matches!(kind, Appearance::Confetti) {
            self.0.retain(|effect| !matches!(effect.kind, Appearance::Confetti));
        }
        if self.0.len() == MAX_EFFECTS {
            self.0.remove(0);
        }
        self.0.push(Effect { kind, place, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f64) {
        for effect in &mut self.0 {
            effect.age += seconds;
        }
        self.0.retain(|effect| effect.progress() < 1.0);
    }

    pub fn are_running(&self) -> bool {
        !self.0.is_empty()
    }

    /// Draws the effects that lie on the ground, under the ball. The pen uses world coordinates.
    pub fn draw_on_ground(&self, pen: &mut Pen, ground: &Ground) {
        for effect @ &Effect { place, .. } in &self.0 {
            let (spread, remaining) = (ease_out(effect.progress()), 1.0 - effect.progress());
            match effect.kind {
                Appearance::Ring(color) => {
                    pen.ring(place, 8.0 + 24.0 * spread, 3.0 * remaining, color.faded(0.8 * remaining))
                }
                Appearance::Splash => draw_splash(pen, ground, place, effect.progress()),
                Appearance::Sparks => {
                    for direction in (0..10).map(|spark| DVec2::from_angle(TAU * f64::from(spark) / 10.0)) {
                        let start = place + direction * (20.0 + 28.0 * spread);
                        pen.line(
                            start,
                            start + direction * 12.0 * remaining,
                            4.0 * remaining,
                            theme::FLAG.faded(remaining),
                        );
                    }
                }
                Appearance::Rising(_) | Appearance::Confetti => {}
            }
        }
    }

    /// Draws the effects that appear above the game. The pen uses screen units.
    pub fn draw_on_top(&self, pen: &mut Pen, stage: Mapping) {
        let screen = pen.mapping();
        let pen = &mut pen.clipped_to(screen.rect_of(stage.viewport()));
        for effect in &self.0 {
            match &effect.kind {
                Appearance::Rising(caption) => {
                    let start = stage.convert_to(effect.place, &screen);
                    draw_rising(pen, start, caption, effect.progress());
                }
                Appearance::Confetti => draw_confetti(pen, effect.progress()),
                Appearance::Ring(_) | Appearance::Splash | Appearance::Sparks => {}
            }
        }
    }
}

/// The ball sinks, and ripples spread. They are drawn only over water.
fn draw_splash(pen: &mut Pen, ground: &Ground, place: DVec2, progress: f64) {
    const SEGMENTS: u32 = 48;
    let afloat = (1.0 - 2.0 * progress).max(0.0);
    ball(pen, place, 3.0 + 4.0 * afloat, theme::VIEWPORT.mixed(theme::BALL, afloat).faded(afloat));
    for reach in [14.0, 30.0, 48.0] {
        let radius = 7.0 + reach * ease_out(progress);
        let on_ring =
            |segment: u32| place + radius * DVec2::from_angle(TAU * f64::from(segment) / f64::from(SEGMENTS));
        for (start, end) in (0..SEGMENTS).map(|segment| (on_ring(segment), on_ring(segment + 1))) {
            if (ground.is_water)(start) && (ground.is_water)(end) {
                pen.line(start, end, 2.2 * (1.0 - progress), theme::RIPPLE);
            }
        }
    }
}

fn draw_rising(pen: &mut Pen, start: DVec2, caption: &Status, progress: f64) {
    let place = pen.visible().shrunk(34.0).nearest(start - dvec2(0.0, 12.0 + 34.0 * ease_out(progress)));
    let opacity = (3.0 * (1.0 - progress)).min(1.0);
    let style = TextStyle::new(26.0, caption.tone.color().faded(opacity)).bold().centered();
    let half = dvec2(style.width(&caption.text) / 2.0 - 6.0, 0.0);
    pen.line(place - half, place + half, 34.0, theme::SCRIM.faded(opacity));
    pen.text(place, &caption.text, style);
}

/// The confetti is thrown up from the two lower corners.
fn draw_confetti(pen: &mut Pen, progress: f64) {
    let (stage, mut random) = (pen.visible(), Random::new(1u32));
    let colors = [theme::ACCENT, theme::GOOD, theme::HINT, theme::PROBE, theme::FLAG];
    let size = 0.009 * stage.size().min_element();
    for piece in 0..CONFETTI {
        let (across, up, spin) =
            (random.between(0.05, 0.8), random.between(0.6, 1.45), random.between(-14.0, 14.0));
        let x = across * ease_out(progress);
        let height = up * ease_out(1.4 * progress) - 0.9 * progress * progress;
        let center = stage.at(if piece % 2 == 0 { x } else { 1.0 - x }, 1.0 - 0.8 * height);
        let half = size * DVec2::from_angle(spin * (progress + 1.0));
        let opacity = (4.0 * (1.0 - progress)).min(1.0);
        pen.line(center - half, center + half, size, colors[piece % colors.len()].faded(opacity));
    }
}
