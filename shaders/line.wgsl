// Lines with round ends: every point within `radius` of a segment.

struct Line {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // From the line's middle: x along it, y across it.
    @location(0) place: vec2f,
    // The unit direction, half the length, and the radius.
    @location(1) @interpolate(flat, either) shape: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

// Turns a vector from the line's own axes to the world's.
fn turned(place: vec2f, along: vec2f) -> vec2f {
    return place.x * along + place.y * vec2f(-along.y, along.x);
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, segment: Line) -> Fragment {
    let span = segment.end - segment.start;
    let half_length = 0.5 * length(span);
    let along = select(vec2f(1.0, 0.0), span / (2.0 * half_length), half_length > 0.0);
    // Half a pixel more for the soft edge, at the ends and at the sides.
    let margin = 0.5 * vec2f(length(along * layer.pixel), length(along.yx * layer.pixel));
    let place = quad_corner(vertex) * (vec2f(half_length, 0.0) + segment.radius + margin);
    let local = segment.start + 0.5 * span + turned(place, along);
    return Fragment(to_clip(local), place, vec4f(along, half_length, segment.radius), premultiplied(segment.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let half_length = in.shape.z;
    let radius = in.shape.w;
    let outward = in.place - vec2f(clamp(in.place.x, -half_length, half_length), 0.0);
    return in.color * band_coverage(length(outward), -radius, radius, pixels_per_unit(turned(outward, in.shape.xy)));
}
