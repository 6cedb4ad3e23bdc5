//! Vello CPU with its defaults, but with a worker thread for each core, as a software driver has.

use glam::DVec2;
use ortho_arcade::renderer::Color;
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{self, Affine, BezPath, Cap, Shape as _, Stroke};
use vello_cpu::{Pixmap, RenderContext, RenderSettings, Resources};

use crate::workloads::{CABIN, HULL, LINE_WIDTH, OUTLINE, Shape, Shapes};
use crate::{Contender, SIZE};

/// The maximum error of the curves that approximate a circle, in pixels.
const TOLERANCE: f64 = 0.1;

pub struct Vello {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    path: BezPath,
}

impl Vello {
    pub fn new() -> Self {
        let [width, height] = [SIZE.width, SIZE.height].map(|side| side as u16);
        let num_threads = std::thread::available_parallelism().unwrap().get() as u16;
        let settings = RenderSettings { num_threads, ..Default::default() };
        Self {
            context: RenderContext::new_with(width, height, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
            path: BezPath::new(),
        }
    }

    fn circle(&mut self, center: DVec2, radius: f64) {
        self.path.truncate(0);
        self.path.extend(kurbo::Circle::new((center.x, center.y), radius).path_elements(TOLERANCE));
        self.context.fill_path(&self.path);
    }

    fn stroke(&mut self, points: &[DVec2], is_closed: bool) {
        self.path.truncate(0);
        self.path.move_to((points[0].x, points[0].y));
        points[1..].iter().for_each(|point| self.path.line_to((point.x, point.y)));
        if is_closed {
            self.path.close_path();
        }
        self.context.stroke_path(&self.path);
    }
}

impl Contender for Vello {
    fn frame(&mut self, shapes: &Shapes) {
        self.context.reset();
        self.context.set_paint(AlphaColor::from_rgb8(0, 0, 0));
        self.context.fill_rect(&kurbo::Rect::new(0.0, 0.0, SIZE.width.into(), SIZE.height.into()));
        self.context.set_stroke(Stroke::new(LINE_WIDTH).with_caps(Cap::Round));
        for &(shape, Color([red, green, blue, alpha])) in shapes {
            let color = AlphaColor::from_rgba8(red, green, blue, alpha);
            self.context.set_paint(color);
            match shape {
                Shape::Circle { center, radius } => self.circle(center, radius),
                Shape::Line { start, end } => self.stroke(&[start, end], false),
                Shape::Ship { center, angle } => {
                    self.context
                        .set_transform(Affine::rotate(angle).then_translate((center.x, center.y).into()));
                    self.context.fill_rect(&kurbo::Rect::new(HULL[0].x, HULL[0].y, HULL[1].x, HULL[1].y));
                    self.context.set_paint(AlphaColor::from_rgb8(255, 255, 255));
                    self.circle(CABIN.0, CABIN.1);
                    self.context.set_paint(color);
                    self.stroke(&OUTLINE, true);
                    self.context.reset_transform();
                }
                Shape::Polyline(points) => self.stroke(points, false),
            }
        }
        self.context.flush();
        self.context.render(&mut self.pixmap, &mut self.resources);
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.pixmap.data_as_u8_slice().as_chunks().0.to_vec()
    }
}
