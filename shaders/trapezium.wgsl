// A part of a polygon: whole rows of pixels, between a left and a right side.
//
// Only those two sides are anti-aliased, so the parts above and below meet it with no seam.
// This layer uses window coordinates: one world unit is one pixel.

struct Trapezium {
    // Two opposite corners of its bounding box.
    @location(0) bounds: vec4f,
    // For each side, a x + b y + c is how far a point lies to its right.
    @location(1) left: vec3f,
    @location(2) right: vec3f,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) right_of_sides: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Trapezium) -> Fragment {
    let corner = select(shape.bounds.xy, shape.bounds.zw, quad_corner(vertex) > vec2f(0.0));
    let right_of_sides = vec2f(dot(shape.left, vec3f(corner, 1.0)), dot(shape.right, vec3f(corner, 1.0)));
    return Fragment(to_clip(corner), right_of_sides, premultiplied(shape.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let coverage = saturate(in.right_of_sides + 0.5);
    return in.color * max(coverage.x - coverage.y, 0.0);
}
