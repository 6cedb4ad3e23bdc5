// This code is placed at the start of every shape's shader.
//
// Each instance is drawn as one polygon a little larger than its shape. The fragment shader
// measures the distance to the shape's edge, and from that how much of the pixel is covered.
// Points are local: in world units, from the clipping window's lowest corner (see src/mapping/shader.rs).

struct Layer {
    // The clipping window and the viewport in one matrix, built by the mapping.
    clip_from_local: mat4x4f,
    // The same mapping, but to pixels from the top left, the coordinates of a fragment's `position`.
    pixels_from_local: mat4x4f,
    // The width and height of one pixel in world units. They differ when the picture is stretched.
    pixel: vec2f,
}

@group(0) @binding(0) var<uniform> layer: Layer;

// The only transform that any vertex goes through.
fn to_clip(local: vec2f) -> vec4f {
    return layer.clip_from_local * vec4f(local, 0.0, 1.0);
}

// A fragment measures from its shape's exact centre, and not from the polygon's vertices, because the
// rasteriser may move those by a sixteenth of a pixel.
fn to_pixels(local: vec2f) -> vec2f {
    return (layer.pixels_from_local * vec4f(local, 0.0, 1.0)).xy;
}

// The same for a difference between two points, and back.
fn vector_to_pixels(vector: vec2f) -> vec2f {
    return vector * vec2f(layer.pixels_from_local[0].x, layer.pixels_from_local[1].y);
}

fn vector_from_pixels(vector: vec2f) -> vec2f {
    return vector / vector_to_pixels(vec2f(1.0));
}

fn perpendicular(vector: vec2f) -> vec2f {
    return vec2f(-vector.y, vector.x);
}

// The two rows of the inverse of the matrix with these columns.
fn inverse_rows(a: vec2f, b: vec2f) -> vec4f {
    return vec4f(b.y, -b.x, -a.y, a.x) / (a.x * b.y - a.y * b.x);
}

// How far a polygon extends past its shape, in pixels: 1/2 for anti-aliasing, plus 1/16 for moved vertices.
const MARGIN = 0.5625;

// Vertices 0 to 3 of a triangle strip: (-1, -1), (1, -1), (-1, 1), (1, 1).
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 2.0 - 1.0;
}

// Vertices 0 to 3 make a square around the unit circle, and vertices 4 to 6 make a triangle around it.
fn hull_corner(vertex: u32) -> vec2f {
    let triangle_corner = vec2f((f32(vertex) - 5.0) * sqrt(3.0), select(-1.0, 2.0, vertex == 5u));
    return select(quad_corner(vertex), triangle_corner, vertex >= 4u);
}

// How many world units one pixel spans across an edge with this unit normal.
fn pixel_across(normal: vec2f) -> f32 {
    return length(normal * layer.pixel);
}

// The fraction of a pixel at distance `at` that lies between the distances `inner` and `outer`.
// `sharpness` turns distances into pixels.
// Subtracting the two edges makes a shape thinner than a pixel fade instead of flicker.
fn band_coverage(at: f32, inner: f32, outer: f32, sharpness: f32) -> f32 {
    return saturate((outer - at) * sharpness + 0.5) - saturate((inner - at) * sharpness + 0.5);
}

// Blending expects the colour to be multiplied by its alpha.
fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}
