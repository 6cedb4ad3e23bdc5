// Quads of one colour: upright rectangles, and the second pass of a polyline.
//
// They have no anti-aliasing, so neighbours meet with no seam and each pixel is very cheap.

struct Quad {
    @location(0) first_side: vec4f,
    @location(1) second_side: vec4f,
    @location(2) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, quad: Quad) -> Fragment {
    let side = select(quad.first_side, quad.second_side, vertex >= 2u);
    let corner = select(side.xy, side.zw, (vertex & 1u) == 1u);
    return Fragment(to_clip(corner), premultiplied(quad.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return in.color;
}
