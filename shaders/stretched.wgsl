// Ellipses, and rings and lines that a mapping or a model transform has stretched. Read line.wgsl first.
//
// The shape is a line with round ends and a radius of 1, in a space of its own. `along` and `across` are
// the two axes of that space. An ellipse is such a line with no length.

struct Stretched {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) along: vec2f,
    @location(3) across: vec2f,
    // The radius of a ring's hole. It is -1 if there is no hole.
    @location(4) inner: f32,
    @location(5) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // xy is the middle in pixels. z is half the length and w the inner radius, in the shape's space.
    @location(0) @interpolate(flat, either) shape: vec4f,
    @location(1) @interpolate(flat, either) from_pixels: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Stretched) -> Fragment {
    let along = vector_to_pixels(shape.along);
    let across = vector_to_pixels(shape.across);
    let half_length = 0.5 * length(vector_to_pixels(shape.end - shape.start));

    // The quad is the smallest rectangle in the window that lies along the shape and holds it.
    let x = normalize(along);
    let y = perpendicular(x);
    let half_size = vec2f(half_length + length(vec2f(length(along), dot(across, x))), abs(dot(across, y)));
    let offset = quad_corner(vertex) * (half_size + MARGIN);
    let middle = 0.5 * (shape.start + shape.end);
    let corner = middle + vector_from_pixels(offset.x * x + offset.y * y);

    let sizes = vec4f(to_pixels(middle), half_length / length(along), shape.inner);
    return Fragment(to_clip(corner), sizes, inverse_rows(along, across), premultiplied(shape.color));
}

fn coverage(in: Fragment) -> f32 {
    let from_middle = in.position.xy - in.shape.xy;
    let along = dot(from_middle, in.from_pixels.xy);
    let from_segment = vec2f(along - clamp(along, -in.shape.z, in.shape.z), dot(from_middle, in.from_pixels.zw));
    let radius = length(from_segment);
    // Dividing by the gradient converts distances to pixels, so the edge is one pixel soft all around.
    let normal = select(vec2f(0.0, 1.0), from_segment / radius, radius > 0.0);
    let gradient = normal.x * in.from_pixels.xy + normal.y * in.from_pixels.zw;
    // Along the middle of a very thin ellipse, that gradient would make a pixel look fully covered.
    let thickness = 2.0 / length(in.from_pixels.zw);
    return min(band_coverage(radius, in.shape.w, 1.0, inverseSqrt(dot(gradient, gradient))), thickness);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return in.color * coverage(in);
}

@fragment
fn mask_main(in: Fragment) -> @location(0) vec4f {
    return vec4f(1.0 - in.color.a * coverage(in));
}
