use glam::DVec2;
use ortho_arcade::renderer::Color;
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::workloads::{CABIN, HULL, LINE_WIDTH, OUTLINE, Shape, Shapes};
use crate::{Contender, SIZE};

pub struct Skia(Pixmap);

impl Skia {
    pub fn new() -> Self {
        Self(Pixmap::new(SIZE.width, SIZE.height).unwrap())
    }
}

fn circle(center: DVec2, radius: f64) -> Path {
    PathBuilder::from_circle(center.x as f32, center.y as f32, radius as f32).unwrap()
}

fn through(points: &[DVec2], is_closed: bool) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x as f32, points[0].y as f32);
    points[1..].iter().for_each(|point| path.line_to(point.x as f32, point.y as f32));
    if is_closed {
        path.close();
    }
    path.finish().unwrap()
}

impl Contender for Skia {
    fn frame(&mut self, shapes: &Shapes) {
        self.0.fill(tiny_skia::Color::BLACK);
        let (mut paint, mut white) = (Paint::default(), Paint::default());
        white.set_color(tiny_skia::Color::WHITE);
        let stroke = Stroke { width: LINE_WIDTH as f32, ..Stroke::default() };
        let round = Stroke { line_join: LineJoin::Round, ..stroke.clone() };
        let (fill, unmoved) = (FillRule::Winding, Transform::identity());
        for &(shape, Color([red, green, blue, alpha])) in shapes {
            paint.set_color_rgba8(red, green, blue, alpha);
            match shape {
                Shape::Circle { center, radius } => {
                    self.0.fill_path(&circle(center, radius), &paint, fill, unmoved, None)
                }
                Shape::Line { start, end } => {
                    self.0.stroke_path(&through(&[start, end], false), &paint, &stroke, unmoved, None)
                }
                Shape::Ship { center, angle } => {
                    let moved = Transform::from_rotate(angle.to_degrees() as f32)
                        .post_translate(center.x as f32, center.y as f32);
                    let [a, c] = HULL.map(|corner| corner.as_vec2());
                    self.0.fill_rect(Rect::from_ltrb(a.x, a.y, c.x, c.y).unwrap(), &paint, moved, None);
                    self.0.fill_path(&circle(CABIN.0, CABIN.1), &white, fill, moved, None);
                    self.0.stroke_path(&through(&OUTLINE, true), &paint, &round, moved, None);
                }
                Shape::Polyline(points) => {
                    self.0.stroke_path(&through(points, false), &paint, &stroke, unmoved, None)
                }
            }
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.0.data().as_chunks().0.to_vec()
    }
}
