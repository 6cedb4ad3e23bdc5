use ortho_arcade::renderer::Color;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::{Contender, LINE_WIDTH, SIZE, Shape, Shapes};

pub struct Skia(Pixmap);

impl Skia {
    pub fn new() -> Self {
        Self(Pixmap::new(SIZE.width, SIZE.height).unwrap())
    }
}

impl Contender for Skia {
    fn frame(&mut self, shapes: &Shapes) {
        self.0.fill(tiny_skia::Color::BLACK);
        let (mut paint, stroke) =
            (Paint::default(), Stroke { width: LINE_WIDTH as f32, ..Stroke::default() });
        for &(shape, Color([red, green, blue, alpha])) in shapes {
            paint.set_color_rgba8(red, green, blue, alpha);
            match shape {
                Shape::Circle { center, radius } => {
                    let path =
                        PathBuilder::from_circle(center.x as f32, center.y as f32, radius as f32).unwrap();
                    self.0.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
                }
                Shape::Line { start, end } => {
                    let mut path = PathBuilder::new();
                    path.move_to(start.x as f32, start.y as f32);
                    path.line_to(end.x as f32, end.y as f32);
                    self.0.stroke_path(&path.finish().unwrap(), &paint, &stroke, Transform::identity(), None);
                }
            }
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.0.data().as_chunks().0.to_vec()
    }
}
