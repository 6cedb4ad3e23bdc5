// Rectangles: filled or outlined, with square or round corners, and blurred to make shadows.

struct Rectangle {
    @location(0) center: vec2f,
    @location(1) half_size: vec2f,
    // x is the corner radius, y is how far the fill reaches inward from the edge, and z is the blur width.
    @location(2) style: vec3f,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The centre is in pixels.
    @location(0) @interpolate(flat, either) center: vec2f,
    @location(1) @interpolate(flat, either) half_size: vec2f,
    @location(2) @interpolate(flat, either) style: vec3f,
    @location(3) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Rectangle) -> Fragment {
    let corner = shape.center + quad_corner(vertex) * (shape.half_size + MARGIN * layer.pixel + 0.5 * shape.style.z);
    return Fragment(to_clip(corner), to_pixels(shape.center), shape.half_size, shape.style, premultiplied(shape.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let corner = in.style.x;
    let depth = in.style.y;
    let blur = in.style.z;

    // Mirror the point into one quadrant, and measure from the centre of that corner's arc.
    let past = abs(in.position.xy - in.center) * layer.pixel - in.half_size + corner;
    let in_pixels = past / layer.pixel;
    let nearer_side = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), in_pixels.x > in_pixels.y);
    let on_arc = all(past > vec2f(0.0));
    let normal = select(nearer_side, normalize(past), on_arc);

    let outside = dot(past, normal) - corner;
    let coverage = band_coverage(outside, -depth, 0.0, 1.0 / (pixel_across(normal) + blur));
    return in.color * select(coverage, smoothstep(0.0, 1.0, coverage), blur > 0.0);
}
