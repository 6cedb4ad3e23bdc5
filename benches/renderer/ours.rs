use ortho_arcade::internals::{
    Canvas, Color, Gpu, Image, Kind, Offscreen, Renderer, screen_mapping, shader_source,
};

use crate::{Contender, LINE_WIDTH, SIZE, Shape, Shapes};

pub struct Ours {
    gpu: Gpu,
    canvas: Canvas,
    offscreen: Offscreen,
}

impl Ours {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), canvas: Canvas::new(SIZE, Color::BLACK), offscreen: Offscreen::new(gpu) }
    }

    /// The floor: the same polygons and the same blending, but every pixel just takes the colour.
    pub fn flat(gpu: &Gpu) -> Self {
        let mut flat = Self::new(gpu);
        flat.offscreen.renderer = Renderer::with_shaders(gpu, Offscreen::FORMAT, |kind| {
            let source = shader_source(kind);
            if kind == Kind::Backdrop {
                return source;
            }
            let (vertex_half, _) = source.split_once("@fragment").unwrap();
            format!(
                "{vertex_half}@fragment fn fragment_main(in: Fragment) -> @location(0) vec4f {{ return in.color; }}"
            )
        });
        flat
    }

    fn build(&mut self, shapes: &Shapes) {
        self.canvas.clear(SIZE, Color::BLACK);
        let mut pen = self.canvas.pen(screen_mapping(SIZE, 1.0));
        for &(shape, color) in shapes {
            match shape {
                Shape::Circle { center, radius } => pen.disc(center, radius, color),
                Shape::Line { start, end } => pen.line(start, end, LINE_WIDTH, color),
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

    fn picture(&self) -> Image {
        self.offscreen.read().unwrap()
    }
}
