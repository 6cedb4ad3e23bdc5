use ortho_arcade::internals::{CIRCLES, Gpu, LINES, Offscreen, PARALLELOGRAMS, Shaders};
use ortho_arcade::mapping::{Mapping, Ortho};
use ortho_arcade::renderer::{Canvas, Color};

use crate::workloads::{CABIN, HULL, LINE_WIDTH, OUTLINE, Shape, Shapes};
use crate::{Contender, SIZE};

pub struct Ours {
    gpu: Gpu,
    canvas: Canvas,
    offscreen: Offscreen,
}

impl Ours {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), canvas: Canvas::new(SIZE, Color::BLACK), offscreen: Offscreen::new(gpu) }
    }

    /// The floor, a lower bound on the time: the same polygons and blending, with a flat-colour fragment shader.
    pub fn flat(gpu: &Gpu) -> Self {
        let mut flat = Self::new(gpu);
        let mut shaders = Shaders::default();
        for file in [&CIRCLES, &LINES, &PARALLELOGRAMS].map(|kind| kind.own_file()) {
            let (vertex_half, _) = file.built_in.split_once("@fragment").unwrap();
            let fragment_half = "
                @fragment fn fragment_main(in: Fragment) -> @location(0) vec4f { return in.color; }
                @fragment fn mask_main(in: Fragment) -> @location(0) vec4f { return vec4f(1.0 - in.color.a); }";
            shaders.replaced.insert(file.path, [vertex_half, fragment_half].concat());
        }
        flat.offscreen.renderer.use_shaders(&shaders, &[]).unwrap();
        flat
    }

    fn build(&mut self, shapes: &Shapes) {
        self.canvas.clear(Color::BLACK);
        let from_top_left = Ortho::new(0.0, SIZE.width.into(), SIZE.height.into(), 0.0).unwrap();
        let mut pen = self.canvas.pen(Mapping::new(from_top_left, SIZE.viewport()));
        for &(shape, color) in shapes {
            match shape {
                Shape::Circle { center, radius } => pen.disc(center, radius, color),
                Shape::Line { start, end } => pen.line(start, end, LINE_WIDTH, color),
                Shape::Ship { center, angle } => {
                    let mut moved = pen.translated(center);
                    let mut ship = moved.rotated(angle);
                    ship.rect(HULL[0], HULL[1], color);
                    ship.disc(CABIN.0, CABIN.1, Color::WHITE);
                    ship.line_loop(&OUTLINE, LINE_WIDTH, color);
                }
                Shape::Polyline(points) => pen.polyline(points, LINE_WIDTH, color),
            }
        }
    }

    pub fn upload(&mut self, shapes: &Shapes) {
        self.build(shapes);
        self.offscreen.renderer.upload(&self.canvas);
    }
}

impl Contender for Ours {
    fn frame(&mut self, shapes: &Shapes) {
        self.build(shapes);
        self.offscreen.draw(&self.canvas).unwrap();
        self.gpu.finish().unwrap();
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.offscreen.read().unwrap().pixels
    }
}
