//! One instance as the GPU gets it, and the path of its points to the window.

use glam::{DVec2, Mat4, Vec2, Vec4};

use crate::framework::text::rounded;
use crate::mapping::{Mapping, WindowSize};
use crate::renderer::Canvas;
use crate::renderer::gpu::probe::ShapeId;
use crate::renderer::gpu::{GpuError, Renderer};
use crate::renderer::shapes::ShapeKind;

pub struct Instance {
    pub kind: &'static ShapeKind,
    /// Each field's name in the shader, and its values as text.
    pub fields: Vec<(String, String)>,
    pub points: Vec<Point>,
    /// The mapping of its draw call, and the matrix that is uploaded for that.
    pub mapping: Mapping,
    pub window: WindowSize,
    pub matrix: Mat4,
    /// Whether that mapping's world is the window's pixels.
    pub is_in_pixels: bool,
    /// The WGSL of its fragment shader, and then of each function that this calls.
    pub functions: Vec<String>,
}

pub struct Point {
    /// The numbers in the instance.
    pub uploaded: Vec2,
    pub world: DVec2,
    pub clip: Vec4,
    /// From the lower left.
    pub window: DVec2,
}

impl Instance {
    /// `game` is the game's mapping.
    pub fn uploaded(
        renderer: &mut Renderer,
        canvas: &Canvas,
        shape: ShapeId,
        game: Mapping,
    ) -> Result<Self, GpuError> {
        let key = canvas.batches.all[shape.call].key;
        let (kind, mapping, window) = (key.kind, canvas.layers[key.layer], canvas.size);
        let (names, source) = (renderer.shaders().check(kind)?, renderer.shaders().source(kind));
        let (matrix, is_in_pixels) = (mapping.clip_from_local(window), key.layer == Canvas::PIXEL_LAYER);
        let mut bytes = renderer.uploaded(canvas, shape);

        let follow = |uploaded: Vec2| {
            let clip = matrix * uploaded.extend(0.0).extend(1.0);
            let position =
                window.viewport().from_ndc([clip.x, clip.y].map(|value| f64::from(value / clip.w)));
            let in_game = game.to_world(position).ok().filter(|_| is_in_pixels);
            let world = in_game.map_or(mapping.local_to_world(uploaded), DVec2::from);
            Point { uploaded, world, clip, window: position.into() }
        };
        let mut points = points_in(bytes, kind);
        // An ellipse is a line whose two ends are the same.
        points.dedup();
        let field = |(name, &format): (String, &wgpu::VertexFormat)| {
            let field = bytes.split_off(..format.size() as usize).unwrap_or_default();
            let values: Vec<String> = match format {
                wgpu::VertexFormat::Unorm8x4 => field.iter().map(u8::to_string).collect(),
                _ => field
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&value| rounded(f32::from_ne_bytes(value).into(), 2))
                    .collect(),
            };
            (name, values.join(", "))
        };
        Ok(Self {
            kind,
            fields: names.into_iter().zip(kind.fields).map(field).collect(),
            points: points.into_iter().map(follow).collect(),
            mapping,
            window,
            matrix,
            is_in_pixels,
            functions: functions_from(&source, kind.fragment_entry()),
        })
    }

    /// What its points are called.
    pub fn name_of_point(&self, index: usize) -> String {
        match (self.points.len(), self.kind.point_count) {
            (1, _) if self.is_in_pixels => "corner".to_owned(),
            (1, _) => "centre".to_owned(),
            (_, 2) if !self.is_in_pixels => ["start", "end"][index].to_owned(),
            _ => format!("corner {}", index + 1),
        }
    }
}

/// The points that an instance begins with.
pub fn points_in(instance: &[u8], kind: &ShapeKind) -> Vec<Vec2> {
    instance
        .chunks_exact(size_of::<Vec2>())
        .take(kind.point_count)
        .map(bytemuck::pod_read_unaligned)
        .collect()
}

/// The text of a function, and then of each function that it calls.
fn functions_from(source: &str, entry: &str) -> Vec<String> {
    let text_of = |name: &str| {
        let head = format!("fn {name}");
        let mut rests = source.match_indices(&head).map(|(start, _)| &source[start..]);
        let rest = rests.find(|rest| rest[head.len()..].trim_start().starts_with('('))?;
        Some(rest[..rest.find("\n}").map_or(rest.len(), |end| end + 2)].to_owned())
    };
    let first = text_of(entry).unwrap_or_default();
    let mut functions = Vec::new();
    for text in
        first.split(|character: char| !character.is_alphanumeric() && character != '_').filter_map(text_of)
    {
        if !functions.contains(&text) {
            functions.push(text);
        }
    }
    functions
}
