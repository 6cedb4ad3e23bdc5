//! One small picture for each kind of shape, so that `check` can try every shader.

use glam::{DVec2, dvec2};

use super::ground::Tiling;
use super::{Body, Color, DistanceField, Form, Ground, Pattern, Pen, TableTop, TextStyle};
use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::renderer::{Canvas, Image};

const WHITE: Color = Color::WHITE;
const SQUARE: Rect = Rect::new(-20.0, 20.0, -20.0, 20.0);
const BENT_LINE: [[f64; 2]; 3] = [[-20.0, 0.0], [0.0, 0.0], [0.0, 20.0]];

/// A name, and a function that lights the origin of a world from −32 to 32.
pub type Sample = (&'static str, fn(&mut Pen));

pub const SAMPLES: [Sample; 21] = [
    ("disc", |pen| pen.disc(DVec2::ZERO, 20.0, WHITE)),
    ("ellipse", |pen| pen.ellipse(DVec2::ZERO, [20.0, 10.0], WHITE)),
    ("line", |pen| pen.line(SQUARE.min, SQUARE.max, 8.0, WHITE)),
    ("polyline", |pen| pen.polyline(&BENT_LINE, 8.0, WHITE)),
    ("stretched polyline", |pen| pen.scaled([1.0, 0.5]).polyline(&BENT_LINE, 16.0, WHITE)),
    ("rectangle", |pen| pen.fill(SQUARE, WHITE)),
    ("translucent rectangle", |pen| pen.fill(SQUARE, WHITE.faded(0.5))),
    ("rotated rectangle", |pen| pen.rotated(0.5).fill(SQUARE, WHITE)),
    ("rounded rectangle", |pen| pen.rounded_rect(SQUARE, 5.0, WHITE)),
    ("polygon", |pen| pen.polygon(&SQUARE.corners(), WHITE)),
    ("zigzag polygon", |pen| {
        let zigzag = (-32..=32).map(|y| dvec2(f64::from(20 + y % 2), f64::from(y) + 0.5));
        pen.polygon(&Vec::from_iter(zigzag.chain([dvec2(-30.0, 0.0)])), WHITE);
    }),
    ("triangle", |pen| {
        pen.triangles(&[([-20.0, -20.0], WHITE), ([20.0, -20.0], WHITE), ([0.0, 20.0], WHITE)])
    }),
    ("image", |pen| pen.image(&Image::new(WindowSize::new(2, 2), WHITE), SQUARE.min, SQUARE.max)),
    ("text", |pen| pen.text(DVec2::ZERO, "I", TextStyle::new(50.0, WHITE).bold().centered())),
    ("dome", |pen| lit(pen, Form::Dome { pattern: Pattern::None, gloss: 0.5 })),
    ("hollow", |pen| lit(pen, Form::Hollow { rim: 4.0, depth: 1.0, stones: 0 })),
    ("plant", |pen| lit(pen, Form::Plant { lobes: 5, cut_depth: 0.2, cut_width: 0.2, roughness: 0.2 })),
    ("rock", |pen| lit(pen, Form::Rock { variety: 0 })),
    ("deck", |pen| lit(pen, Form::Deck)),
    ("land", |pen| {
        let points = vec![[-50.0, 50.0, 50.0, 0.0]; 9];
        pen.land(DistanceField { area: SQUARE, columns: 3, points, is_desert: false });
    }),
    ("table in a scaled tile", |pen| {
        let ground = Ground::new("sample", |pen| pen.table(500.0, TableTop::Board(WHITE)));
        if let Some(tiling) = Tiling::of(&pen.clipped_to(SQUARE), 1) {
            let closer = pen.mapping().ortho().zoomed(1.5, DVec2::ZERO).unwrap_or(pen.mapping().ortho());
            tiling.show(&mut pen.within(Mapping::new(closer, pen.mapping().viewport())), &ground);
        }
    }),
];

fn lit(pen: &mut Pen, form: Form) {
    pen.lit(Body::round(DVec2::ZERO, 20.0, 5.0, [WHITE; 2]), form);
}

/// The canvas for one sample.
pub fn canvas_of((_, draw): &Sample) -> Canvas {
    let mut canvas = Canvas::new(WindowSize::new(64, 64), Color::BLACK);
    draw(&mut canvas.pen(Mapping::new(Ortho::showing(SQUARE.shrunk(-12.0)), canvas.size().viewport())));
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samples_use_every_kind_of_shape() {
        let mut canvases: Vec<Canvas> = SAMPLES.iter().map(canvas_of).collect();
        // The table is drawn inside its tile.
        canvases.push(canvas_of(&("", |pen| pen.table(500.0, TableTop::Board(WHITE)))));
        for kind in crate::framework::draw::all_kinds() {
            let mut batches = canvases.iter().flat_map(|canvas| &canvas.batches.all);
            assert!(batches.any(|batch| batch.key.kind == kind), "{}", kind.name);
        }
    }
}
