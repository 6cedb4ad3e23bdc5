//! Forms are shapes with height, shaded by one lighting model. The files in `shaders/lit` explain each form.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2, dvec2};
use wgpu::VertexFormat::{Float32x2, Float32x4, Unorm8x4};

use crate::framework::geometry::Rect;
use crate::renderer::shader_file::shader_file;
use crate::renderer::shapes::{Blend, ShapeKind};
use crate::renderer::source::Source;
use crate::renderer::{Color, Pen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Solid {
    center: Vec2,
    half_size: Vec2,
    along: Vec2,
    rise: Vec2,
    details: [f32; 4],
    colors: [[u8; 4]; 2],
}

/// A form's shader is the shared lighting code, followed by the form's own file.
macro_rules! lit_kind {
    ($name:literal) => {
        ShapeKind::of::<Solid>(
            $name,
            &[
                shader_file!("lit/light.wgsl"),
                shader_file!("lit/patterns.wgsl"),
                shader_file!("lit/solid.wgsl"),
                shader_file!(concat!("lit/", $name, ".wgsl")),
            ],
            &[Float32x2, Float32x2, Float32x2, Float32x2, Float32x4, Unorm8x4, Unorm8x4],
        )
    };
}

static DOMES: ShapeKind = lit_kind!("dome");
static HOLLOWS: ShapeKind = lit_kind!("hollow");
static PLANTS: ShapeKind = lit_kind!("plant");
static ROCKS: ShapeKind = lit_kind!("rock");
static DECKS: ShapeKind = lit_kind!("deck");
static TABLES: ShapeKind = ShapeKind { blend: Blend::Replace, ..lit_kind!("table") };
static COURSES: ShapeKind = ShapeKind { blend: Blend::Replace, ..lit_kind!("course") };

pub static KINDS: [&ShapeKind; 7] = [&DOMES, &HOLLOWS, &PLANTS, &ROCKS, &DECKS, &TABLES, &COURSES];

/// A form's position, size and colours.
#[derive(Clone, Copy)]
pub struct Body {
    pub center: DVec2,
    /// x is measured in the direction of `along`, and y at a right angle to it.
    pub half_size: DVec2,
    /// The form's orientation, as a unit vector.
    pub along: DVec2,
    pub height: f64,
    /// The height of its base above the ground. This affects only the shadow.
    pub lift: f64,
    /// The first colour's alpha is the opacity of the whole form.
    pub colors: [Color; 2],
}

impl Body {
    pub fn round(center: DVec2, radius: f64, height: f64, colors: [Color; 2]) -> Self {
        Self { center, half_size: DVec2::splat(radius), along: DVec2::X, height, lift: 0.0, colors }
    }

    /// A rectangle at any angle, from its corners in order.
    pub fn from_corners([first, second, third, _]: [DVec2; 4], height: f64, colors: [Color; 2]) -> Self {
        let half_size = dvec2(first.distance(second), second.distance(third)) / 2.0;
        let along = (second - first).normalize_or(DVec2::X);
        Self { center: first.midpoint(third), half_size, along, height, lift: 0.0, colors }
    }
}

#[derive(Clone, Copy)]
pub enum Form {
    /// `gloss` is from 0 to 1.
    Dome {
        pattern: Pattern,
        gloss: f64,
    },
    /// The rim lies inside the body's radius.
    Hollow {
        rim: f64,
        depth: f64,
        stones: u8,
    },
    /// The cuts separate the lobes. `cut_depth` is a fraction of the radius, and `cut_width` of a lobe.
    Plant {
        lobes: u8,
        cut_depth: f64,
        cut_width: f64,
        roughness: f64,
    },
    Rock {
        variety: u8,
    },
    Deck,
}

/// A decoration on a dome, drawn in the second colour along a circle of this radius.
#[derive(Clone, Copy)]
pub enum Pattern {
    None,
    Ring { radius: f64, width: f64 },
    Studs { radius: f64, count: u8, size: f64 },
}

/// The surface that covers a game's square world on the table.
#[derive(Clone, Copy)]
pub enum TableTop {
    Cloth { color: Color, rail: Color },
    Board(Color),
}

/// Terrain distances sampled on a grid that spans `area`, row by row from the lowest y.
pub struct DistanceField {
    pub area: Rect,
    pub columns: u32,
    pub points: Vec<[f32; 4]>,
    pub is_desert: bool,
}

impl Pen<'_> {
    /// Draws a lit form, and its shadow on top of what is already drawn.
    pub(crate) fn lit(&mut self, body: Body, form: Form) {
        let (kind, details) = match form {
            Form::Dome { pattern: Pattern::None, gloss } => (&DOMES, [0.0, 0.0, 0.0, gloss]),
            Form::Dome { pattern: Pattern::Ring { radius, width }, gloss } => {
                (&DOMES, [radius, width / 2.0, 0.0, gloss])
            }
            Form::Dome { pattern: Pattern::Studs { radius, count, size }, gloss } => {
                (&DOMES, [radius, size, count.into(), gloss])
            }
            Form::Hollow { rim, depth, stones } => (&HOLLOWS, [rim, depth, stones.into(), 0.0]),
            Form::Plant { lobes, cut_depth, cut_width, roughness } => {
                (&PLANTS, [lobes.into(), cut_depth, cut_width, roughness])
            }
            Form::Rock { variety } => (&ROCKS, [variety.into(), 0.0, 0.0, 0.0]),
            Form::Deck => (&DECKS, [0.0; 4]),
        };
        self.add(kind, self.solid(body, details), None);
    }

    /// Covers the visible area with a table. The game's square runs from 0 to `side` on each axis.
    pub(crate) fn table(&mut self, side: f64, top: TableTop) {
        let (colors, is_board) = match top {
            TableTop::Cloth { color, rail } => ([color, rail], false),
            TableTop::Board(color) => ([color; 2], true),
        };
        let body = Body::from_corners(self.visible().corners(), 0.0, colors);
        let details = [body.center.x, body.center.y, side / 2.0, is_board.into()];
        self.add(&TABLES, self.solid(body, details), None);
    }

    pub(crate) fn land(&mut self, DistanceField { area, columns, points, is_desert }: DistanceField) {
        let body = Body::from_corners(area.corners(), 0.0, [Color::WHITE; 2]);
        let solid = self.solid(body, [body.center.x, body.center.y, is_desert.into(), 0.0]);
        self.add(&COURSES, solid, Some(Source::Data { width: columns, values: points }));
    }

    fn solid(&self, body: Body, details: [f64; 4]) -> Solid {
        Solid {
            center: self.to_local(body.center),
            half_size: body.half_size.as_vec2(),
            along: body.along.as_vec2(),
            rise: dvec2(body.height, body.lift).as_vec2(),
            details: details.map(|detail| detail as f32),
            colors: body.colors.map(|color| color.0),
        }
    }
}
