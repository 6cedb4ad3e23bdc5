//! How `glBegin`'s modes join vertices, and how the near and far planes cut the result.

use glam::DVec3;

/// OpenGL works in `f32`, so a vertex very slightly beyond a plane is still visible.
const DEPTH_LIMIT: f64 = 1.0 + 1e-7;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Points,
    Lines,
    LineLoop,
    LineStrip,
    Triangles,
    TriangleStrip,
    TriangleFan,
    Quads,
    QuadStrip,
    Polygon,
}

impl Mode {
    /// Parses the name or the number of an OpenGL constant.
    pub fn from_constant(constant: &str) -> Option<Self> {
        let digit = constant.strip_prefix("0x000").or(constant.strip_prefix("0x"));
        Some(match digit.unwrap_or(constant) {
            "GL_POINTS" | "0" => Self::Points,
            "GL_LINES" | "1" => Self::Lines,
            "GL_LINE_LOOP" | "2" => Self::LineLoop,
            "GL_LINE_STRIP" | "3" => Self::LineStrip,
            "GL_TRIANGLES" | "4" => Self::Triangles,
            "GL_TRIANGLE_STRIP" | "5" => Self::TriangleStrip,
            "GL_TRIANGLE_FAN" | "6" => Self::TriangleFan,
            "GL_QUADS" | "7" => Self::Quads,
            "GL_QUAD_STRIP" | "8" => Self::QuadStrip,
            "GL_POLYGON" | "9" => Self::Polygon,
            _ => return None,
        })
    }

    /// Joins vertices into points, segments or polygons. Vertices that are left over are ignored.
    pub fn assemble<V: Clone>(self, vertices: &[V]) -> Vec<Vec<V>> {
        let pick = |indices: &[usize]| indices.iter().map(|&index| vertices[index].clone()).collect();
        let count = vertices.len();
        match self {
            Self::Points => vertices.chunks_exact(1).map(Vec::from).collect(),
            Self::Lines => vertices.chunks_exact(2).map(Vec::from).collect(),
            Self::Triangles => vertices.chunks_exact(3).map(Vec::from).collect(),
            Self::Quads => vertices.chunks_exact(4).map(Vec::from).collect(),
            Self::LineLoop if count > 2 => (0..count).map(|i| pick(&[i, (i + 1) % count])).collect(),
            Self::LineLoop | Self::LineStrip => vertices.windows(2).map(Vec::from).collect(),
            Self::TriangleStrip => vertices.windows(3).map(Vec::from).collect(),
            Self::TriangleFan => (2..count).map(|i| pick(&[0, i - 1, i])).collect(),
            Self::QuadStrip => (3..count).step_by(2).map(|i| pick(&[i - 3, i - 2, i, i - 1])).collect(),
            Self::Polygon if count > 2 => vec![vertices.to_vec()],
            Self::Polygon => Vec::new(),
        }
    }
}

/// The part of a shape whose depth is from -1 to 1, by the Sutherland–Hodgman algorithm.
pub fn clip_depth(shape: &[DVec3]) -> Vec<DVec3> {
    let mut vertices = shape.to_vec();
    for plane in [-1.0, 1.0] {
        let is_inside = |vertex: &DVec3| vertex.z * plane <= DEPTH_LIMIT;
        if vertices.iter().all(is_inside) {
            continue;
        }
        let mut kept = Vec::new();
        for (from, to) in vertices.iter().zip(vertices.iter().cycle().skip(1)) {
            if is_inside(from) {
                kept.push(*from);
            }
            if is_inside(from) != is_inside(to) {
                kept.push(from.lerp(*to, (plane - from.z) / (to.z - from.z)));
            }
        }
        // A segment treated as a closed polygon crosses the plane twice, at the same point.
        if let [first, second, _] = kept[..]
            && shape.len() == 2
        {
            kept = vec![first, second];
        } else if shape.len() == 2 {
            kept.clear();
        }
        vertices = kept;
    }
    vertices
}
