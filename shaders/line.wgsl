// Lines with round ends: every point within `radius` of a segment. stretched.wgsl draws stretched ones.

struct Line {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec4f,
}

// Everything here is in pixels.
struct Fragment {
    @builtin(position) position: vec4f,
    // xy is the line's middle, z half its length, and w the radius.
    @location(0) @interpolate(flat, either) shape: vec4f,
    // The line's direction, as a unit vector.
    @location(1) @interpolate(flat, either) along: vec2f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, segment: Line) -> Fragment {
    let span = vector_to_pixels(segment.end - segment.start);
    let half_length = 0.5 * length(span);
    let along = select(vec2f(1.0, 0.0), span / (2.0 * half_length), half_length > 0.0);
    let radius = segment.radius / layer.pixel.x;

    let middle = 0.5 * (segment.start + segment.end);
    let offset = quad_corner(vertex) * (vec2f(half_length, 0.0) + radius + MARGIN);
    let corner = middle + vector_from_pixels(offset.x * along + offset.y * perpendicular(along));
    return Fragment(to_clip(corner), vec4f(to_pixels(middle), half_length, radius), along, premultiplied(segment.color));
}

fn coverage(in: Fragment) -> f32 {
    let from_middle = in.position.xy - in.shape.xy;
    let past_end = max(abs(dot(from_middle, in.along)) - in.shape.z, 0.0);
    let from_segment = length(vec2f(past_end, dot(from_middle, perpendicular(in.along))));
    return band_coverage(from_segment, -in.shape.w, in.shape.w, 1.0);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return in.color * coverage(in);
}

// For a polyline: how much of the background stays. See `Blend` in src/renderer/shapes.rs.
@fragment
fn mask_main(in: Fragment) -> @location(0) vec4f {
    return vec4f(1.0 - in.color.a * coverage(in));
}
