//! Forms with height, which one lighting model shades. The files in `shaders/lit` explain each.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2, dvec2};
use wgpu::VertexFormat::{Float32x2, Float32x4, Unorm8x4};

use crate::framework::geometry::Rect;
use crate::renderer::shapes::ShapeKind;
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

/// A form's shader is the lighting model, and then its own file.
macro_rules! lit_kind {
    ($name:literal) => {
        ShapeKind::of::<Solid>(
            $name,
            concat!(
                include_str!("../../../shaders/lit/light.wgsl"),
                include_str!("../../../shaders/lit/patterns.wgsl"),
                include_str!("../../../shaders/lit/solid.wgsl"),
                include_str!(concat!("../../../shaders/lit/", $name, ".wgsl")),
            ),
            &[Float32x2, Float32x2, Float32x2, Float32x2, Float32x4, Unorm8x4, Unorm8x4],
        )
    };
}

static DOMES: ShapeKind = lit_kind!("dome");
static HOLLOWS: ShapeKind = lit_kind!("hollow");
static PLANTS: ShapeKind = lit_kind!("plant");
static ROCKS: ShapeKind = lit_kind!("rock");
static DECKS: ShapeKind = lit_kind!("deck");
static TABLES: ShapeKind = ShapeKind { is_opaque: true, ..lit_kind!("table") };
static COURSES: ShapeKind = ShapeKind { is_opaque: true, ..lit_kind!("course") };

/// Where a form stands, how large it is, and its colours.
#[derive(Clone, Copy)]
pub struct Body {
    pub center: DVec2,
    /// Along `along`, and across it.
    pub half_size: DVec2,
    /// A unit vector.
    pub along: DVec2,
    pub height: f64,
    /// Above the ground. Only its shadow tells that.
    pub lift: f64,
    /// The first one's alpha fades all of it.
    pub colors: [Color; 2],
}

impl Body {
    pub fn round(center: DVec2, radius: f64, height: f64, colors: [Color; 2]) -> Self {
        Self { center, half_size: DVec2::splat(radius), along: DVec2::X, height, lift: 0.0, colors }
    }

    /// A rectangle at any angle, from its corners in order.
    pub fn oblong([first, second, third, _]: [DVec2; 4], height: f64, colors: [Color; 2]) -> Self {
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
    /// The rim lies within the body.
    Hollow {
        rim: f64,
        depth: f64,
        stones: u8,
    },
    /// The cuts between its lobes are shares of its radius, and of a lobe.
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

/// What a dome wears on a circle of this radius, in its second colour.
#[derive(Clone, Copy)]
pub enum Pattern {
    None,
    Ring { radius: f64, width: f64 },
    Studs { radius: f64, count: u8, size: f64 },
}

/// What lies on a table, over a game's square world.
#[derive(Clone, Copy)]
pub enum TableTop {
    Cloth { color: Color, rail: Color },
    Board(Color),
}

/// The land at the points of a grid that spans an area, in rows from its lowest y.
pub struct DistanceField {
    pub area: Rect,
    pub columns: u32,
    pub points: Vec<[f32; 4]>,
    pub is_desert: bool,
}

impl Pen<'_> {
    /// With the shadow that it casts on whatever has been drawn.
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
        self.add(kind, self.solid(body, details));
    }

    /// It covers all that shows. The square reaches from the origin to `side` along each axis.
    pub(crate) fn table(&mut self, side: f64, top: TableTop) {
        let (colors, is_board) = match top {
            TableTop::Cloth { color, rail } => ([color, rail], false),
            TableTop::Board(color) => ([color; 2], true),
        };
        let body = Body::oblong(self.visible().corners(), 0.0, colors);
        let details = [body.center.x, body.center.y, side / 2.0, is_board.into()];
        self.add(&TABLES, self.solid(body, details));
    }

    pub(crate) fn land(&mut self, DistanceField { area, columns, points, is_desert }: DistanceField) {
        let body = Body::oblong(area.corners(), 0.0, [Color::WHITE; 2]);
        let solid = self.solid(body, [body.center.x, body.center.y, is_desert.into(), 0.0]);
        self.add(&COURSES, solid).source = Some(Source::Numbers { width: columns, values: points });
    }

    fn solid(&self, body: Body, details: [f64; 4]) -> Solid {
        Solid {
            center: self.mapping.to_local(body.center),
            half_size: body.half_size.as_vec2(),
            along: body.along.as_vec2(),
            rise: dvec2(body.height, body.lift).as_vec2(),
            details: details.map(|detail| detail as f32),
            colors: body.colors.map(|color| color.0),
        }
    }
}
