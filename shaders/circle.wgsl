// Discs and rings.

struct Circle {
    @location(0) center: vec2f,
    // The inner and outer radius. A disc's inner radius is minus its outer one.
    @location(1) radii: vec2f,
    @location(2) color: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) from_center: vec2f,
    @location(1) @interpolate(flat, either) radii: vec2f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, circle: Circle) -> Fragment {
    // The soft edge reaches half a pixel past the radius.
    let from_center = quad_corner(vertex) * (circle.radii.y + 0.5 * layer.pixel);
    return Fragment(to_clip(circle.center + from_center), from_center, circle.radii, premultiplied(circle.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return in.color * band_coverage(length(in.from_center), in.radii.x, in.radii.y, pixels_per_unit(in.from_center));
}
