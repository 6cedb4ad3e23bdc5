//! Vello CPU with its defaults, but with a worker thread for each core, as a software driver has.

use ortho_arcade::renderer::Color;
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{self, BezPath, Cap, Shape as _, Stroke};
use vello_cpu::{Pixmap, RenderContext, RenderSettings, Resources};

use crate::{Contender, LINE_WIDTH, SIZE, Shape, Shapes};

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
}

impl Contender for Vello {
    fn frame(&mut self, shapes: &Shapes) {
        self.context.reset();
        self.context.set_paint(AlphaColor::from_rgb8(0, 0, 0));
        self.context.fill_rect(&kurbo::Rect::new(0.0, 0.0, SIZE.width.into(), SIZE.height.into()));
        self.context.set_stroke(Stroke::new(LINE_WIDTH).with_caps(Cap::Round));
        for &(shape, Color([red, green, blue, _])) in shapes {
            self.context.set_paint(AlphaColor::from_rgb8(red, green, blue));
            self.path.truncate(0);
            match shape {
                Shape::Circle { center, radius } => {
                    self.path
                        .extend(kurbo::Circle::new((center.x, center.y), radius).path_elements(TOLERANCE));
                    self.context.fill_path(&self.path);
                }
                Shape::Line { start, end } => {
                    self.path.move_to((start.x, start.y));
                    self.path.line_to((end.x, end.y));
                    self.context.stroke_path(&self.path);
                }
            }
        }
        self.context.flush();
        self.context.render(&mut self.pixmap, &mut self.resources);
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.pixmap.data_as_u8_slice().as_chunks().0.to_vec()
    }
}
