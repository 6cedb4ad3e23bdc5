//! Drawing helpers that several scenes share: text tags, marks and balls.

use glam::{DVec2, dvec2};

use super::draw::{Body, Color, Form, Pattern, Pen, TextStyle, theme};
use super::geometry::{Rect, WORLD_SIDE};

/// Draws a short text on a dark background, kept inside the visible world.
pub fn tag(pen: &mut Pen, center: DVec2, text: &str, size: f64, color: Color) {
    let background = tag_rect(pen.visible(), center, text, size);
    pen.rounded_rect(background, 0.4 * size, theme::SCRIM);
    pen.text(background.center(), text, TextStyle::new(size, color).even_digits().centered());
}

/// The background rectangle of a tag, moved so that it lies inside `bounds`.
fn tag_rect(bounds: Rect, center: DVec2, text: &str, size: f64) -> Rect {
    let extent = dvec2(TextStyle::new(size, theme::TEXT).even_digits().width(text) + size, 1.6 * size);
    Rect::around(
        Rect { min: bounds.min + extent / 2.0, max: bounds.max - extent / 2.0 }.nearest(center),
        extent,
    )
}

/// Places tags on a picture. A tag that would cover a reserved area or another tag is skipped.
pub struct Tags {
    size: f64,
    taken: Vec<Rect>,
}

impl Tags {
    pub fn new(size: f64) -> Self {
        Self { size, taken: Vec::new() }
    }

    pub fn reserve_rect(&mut self, area: Rect) {
        self.taken.push(area);
    }

    pub fn reserve_disc(&mut self, center: DVec2, radius: f64) {
        self.reserve_rect(Rect::around(center, DVec2::splat(2.0 * radius)));
    }

    /// Draws a tag at the first free position, if there is one.
    pub fn draw(
        &mut self,
        pen: &mut Pen,
        bounds: Rect,
        places: impl IntoIterator<Item = DVec2>,
        text: &str,
        color: Color,
    ) {
        let is_free = |background: &Rect| {
            background.size().cmple(bounds.size()).all()
                && !self.taken.iter().any(|other| other.overlaps(*background))
        };
        if let Some(background) =
            places.into_iter().map(|place| tag_rect(bounds, place, text, self.size)).find(is_free)
        {
            self.taken.push(background);
            tag(pen, background.center(), text, self.size, color);
        }
    }
}

/// Draws an X with a dark outline, so that it shows on any background.
pub fn cross(pen: &mut Pen, center: DVec2, width: f64, color: Color) {
    for (width, color) in [(2.0 * width, theme::SCRIM), (width, color)] {
        for arm in [dvec2(5.0, 5.0), dvec2(5.0, -5.0)] {
            pen.line(center - arm, center + arm, width, color);
        }
    }
}

/// Draws a list of keys, each with its description.
pub fn key_rows(pen: &mut Pen, rows: impl Iterator<Item = Rect>, keys: &[(impl AsRef<str>, &str)]) {
    for (row, (key, effect)) in rows.zip(keys) {
        let (cap, words) = row.split_x((0.4 * row.width()).min(112.0), 9.0);
        pen.rounded_rect(cap, 5.0, theme::WELL);
        pen.label(cap.shrunk(2.0), key.as_ref(), TextStyle::new(12.5, theme::TEXT).centered());
        pen.label(words, effect, TextStyle::new(13.5, theme::MUTED));
    }
}

/// The scale factor that stops a mark or a label from growing when the view zooms in.
pub fn unzoomed(pen: &Pen) -> f64 {
    (pen.mapping().ortho().to_rect().size().max_element() / WORLD_SIDE).min(1.0)
}

pub fn ball(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    let body = Body { lift: 0.3 * radius, ..Body::round(center, radius, radius, [color; 2]) };
    pen.lit(body, Form::Dome { pattern: Pattern::None, gloss: 0.5 });
}

/// Draws a player's ball. Each of the four players, numbered from 0, has a colour and a marking.
pub fn golfers_ball(pen: &mut Pen, center: DVec2, radius: f64, player: usize) {
    let (across, up) = (dvec2(0.62 * radius, 0.0), dvec2(0.0, 0.62 * radius));
    ball(pen, center, radius, theme::GOLFERS[player]);
    match player {
        0 => pen.disc(center, 0.32 * radius, theme::INK),
        1 => pen.line(center - across, center + across, 0.36 * radius, theme::INK),
        2 => pen.ring(center, 0.64 * radius, 0.26 * radius, theme::INK),
        _ => {
            for arm in [across, up] {
                pen.line(center - arm, center + arm, 0.26 * radius, theme::INK);
            }
        }
    }
}

/// Cubic ease-out: goes from 0 to 1 as `progress` does, starting fast and ending slowly.
pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
