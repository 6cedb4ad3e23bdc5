// Discs and rings under a mapping that stretches them. Read circle.wgsl first.

struct Circle {
    @location(0) center: vec2f,
    // The inner and outer radius. A disc's inner radius is minus its outer one.
    @location(1) radii: vec2f,
    @location(2) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // xy is the centre in pixels. zw are the radii squared, with their signs kept.
    @location(0) @interpolate(flat, either) shape: vec4f,
    // A software renderer reads this faster from here than from the layer.
    @location(1) @interpolate(flat, either) pixel: vec2f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, circle: Circle) -> Fragment {
    let corner = circle.center + hull_corner(vertex) * (circle.radii.y + MARGIN * layer.pixel);
    let shape = vec4f(to_pixels(circle.center), circle.radii * abs(circle.radii));
    return Fragment(to_clip(corner), shape, layer.pixel, premultiplied(circle.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let from_center = (in.position.xy - in.shape.xy) * in.pixel;
    // Squared distances save a square root. Dividing by their gradient converts them to pixels, which keeps
    // the anti-aliased edge one pixel wide all around an ellipse.
    let gradient = 2.0 * from_center * in.pixel;
    let sharpness = inverseSqrt(max(dot(gradient, gradient), 1e-37));
    return in.color * band_coverage(dot(from_center, from_center), in.shape.z, in.shape.w, sharpness);
}
