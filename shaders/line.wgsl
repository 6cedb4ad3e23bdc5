// Lines with round ends: every point within `radius` of a segment.

struct Line {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec4f,
}

// Lengths here are in pixels, using the size of a pixel measured across the line.
struct Fragment {
    @builtin(position) position: vec4f,
    // xy is the line's middle, z half its length, and w the radius.
    @location(0) @interpolate(flat, either) shape: vec4f,
    // These convert an offset in window pixels to a distance along the line (xy) and across it (zw).
    @location(1) @interpolate(flat, either) axes: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, segment: Line) -> Fragment {
    let span = segment.end - segment.start;
    let half_length = 0.5 * length(span);
    let along = select(vec2f(1.0, 0.0), span / (2.0 * half_length), half_length > 0.0);
    let across = vec2f(-along.y, along.x);
    let pixel = pixel_across(across);

    let middle = segment.start + 0.5 * span;
    let offset = quad_corner(vertex) * (vec2f(half_length, 0.0) + segment.radius + MARGIN * pixel);
    let corner = middle + offset.x * along + offset.y * across;

    let shape = vec4f(to_pixels(middle), vec2f(half_length, segment.radius) / pixel);
    let scale = vec2f(layer.pixels_from_local[0].x, layer.pixels_from_local[1].y);
    let axes = vec4f(along / scale, across / scale) / pixel;
    return Fragment(to_clip(corner), shape, axes, premultiplied(segment.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let from_middle = in.position.xy - in.shape.xy;
    let past_end = max(abs(dot(from_middle, in.axes.xy)) - in.shape.z, 0.0);
    let radius = in.shape.w;
    return in.color * band_coverage(length(vec2f(past_end, dot(from_middle, in.axes.zw))), -radius, radius, 1.0);
}
