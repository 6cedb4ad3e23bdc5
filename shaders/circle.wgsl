// Discs and rings, that are round in the window. stretched.wgsl draws all others.

struct Circle {
    @location(0) center: vec2f,
    // The inner and outer radius. A disc's inner radius is minus its outer one.
    @location(1) radii: vec2f,
    @location(2) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // In pixels: xy is the centre, and zw are the radii.
    @location(0) @interpolate(flat, either) shape: vec4f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, circle: Circle) -> Fragment {
    let corner = circle.center + hull_corner(vertex) * (circle.radii.y + MARGIN * layer.pixel);
    let shape = vec4f(to_pixels(circle.center), circle.radii / layer.pixel.x);
    return Fragment(to_clip(corner), shape, premultiplied(circle.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let from_center = distance(in.position.xy, in.shape.xy);
    return in.color * band_coverage(from_center, in.shape.z, in.shape.w, 1.0);
}
