// Rectangles that a model transform has rotated or sheared, with anti-aliased edges.

struct Parallelogram {
    @location(0) center: vec2f,
    // From the centre to the middles of two neighbouring sides.
    @location(1) x_axis: vec2f,
    @location(2) y_axis: vec2f,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // In pixels: xy is the centre, and zw is how far each pair of sides is from it.
    @location(0) @interpolate(flat, either) shape: vec4f,
    // The unit normals of the two pairs of sides.
    @location(1) @interpolate(flat, either) normals: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Parallelogram) -> Fragment {
    let rows = inverse_rows(vector_to_pixels(shape.x_axis), vector_to_pixels(shape.y_axis));
    let half_size = 1.0 / vec2f(length(rows.xy), length(rows.zw));
    let offset = quad_corner(vertex) * (1.0 + MARGIN / half_size);
    let corner = shape.center + offset.x * shape.x_axis + offset.y * shape.y_axis;
    let sizes = vec4f(to_pixels(shape.center), half_size);
    return Fragment(to_clip(corner), sizes, rows * half_size.xxyy, premultiplied(shape.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let from_center = in.position.xy - in.shape.xy;
    let x_coverage = band_coverage(dot(from_center, in.normals.xy), -in.shape.z, in.shape.z, 1.0);
    let y_coverage = band_coverage(dot(from_center, in.normals.zw), -in.shape.w, in.shape.w, 1.0);
    return in.color * x_coverage * y_coverage;
}
