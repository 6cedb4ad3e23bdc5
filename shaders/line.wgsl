// Lines with round ends: every point within `radius` of a segment.

struct Line {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // xy is the offset from the line's middle, along it and across it. z is half the length and w
    // the radius. All are in pixels as they measure across the line.
    @location(0) shape: vec4f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, segment: Line) -> Fragment {
    let span = segment.end - segment.start;
    let half_length = 0.5 * length(span);
    let along = select(vec2f(1.0, 0.0), span / (2.0 * half_length), half_length > 0.0);
    let across = vec2f(-along.y, along.x);
    let pixel = pixel_across(across);

    // The soft edge reaches half a pixel past the radius.
    let offset = quad_corner(vertex) * (vec2f(half_length, 0.0) + segment.radius + 0.5 * pixel);
    let local = segment.start + 0.5 * span + offset.x * along + offset.y * across;
    return Fragment(to_clip(local), vec4f(offset, half_length, segment.radius) / pixel, premultiplied(segment.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let past_end = max(abs(in.shape.x) - in.shape.z, 0.0);
    let radius = in.shape.w;
    return in.color * band_coverage(length(vec2f(past_end, in.shape.y)), -radius, radius, 1.0);
}
