// A part of a polygon: a run of pixels in one row, whose coverage the CPU has worked out.
// This layer uses window coordinates: one world unit is one pixel.

struct Span {
    // The left edge, the top edge and the width.
    @location(0) place: vec3f,
    // The coverage of the first 16 pixels. Any further pixels are like the last of these.
    @location(1) first: vec4f,
    @location(2) second: vec4f,
    @location(3) third: vec4f,
    @location(4) fourth: vec4f,
    @location(5) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) left: f32,
    @location(1) @interpolate(flat, either) first: vec4f,
    @location(2) @interpolate(flat, either) second: vec4f,
    @location(3) @interpolate(flat, either) third: vec4f,
    @location(4) @interpolate(flat, either) fourth: vec4f,
    @location(5) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, span: Span) -> Fragment {
    let corner = span.place.xy + (0.5 + 0.5 * quad_corner(vertex)) * vec2f(span.place.z, 1.0);
    let color = premultiplied(span.color);
    return Fragment(to_clip(corner), span.place.x, span.first, span.second, span.third, span.fourth, color);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let index = min(u32(in.position.x - in.left), 15u);
    let four = select(select(in.first, in.second, index >= 4u), select(in.third, in.fourth, index >= 12u), index >= 8u);
    let two = select(four.xy, four.zw, (index & 2u) != 0u);
    return in.color * select(two.x, two.y, (index & 1u) != 0u);
}
