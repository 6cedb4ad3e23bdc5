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
    // xy are the radii squared, with their signs kept. zw is the size of a pixel, which a software
    // renderer reads faster from here than from the layer.
    @location(1) @interpolate(flat, either) shape: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

// Vertices 0 to 3 make a square round the unit circle, and vertices 4 to 6 a triangle round it.
fn hull_corner(vertex: u32) -> vec2f {
    let triangle_corner = vec2f((f32(vertex) - 5.0) * sqrt(3.0), select(-1.0, 2.0, vertex == 5u));
    return select(quad_corner(vertex), triangle_corner, vertex >= 4u);
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, circle: Circle) -> Fragment {
    // The soft edge reaches half a pixel past the radius.
    let from_center = hull_corner(vertex) * (circle.radii.y + 0.5 * layer.pixel);
    let shape = vec4f(circle.radii * abs(circle.radii), layer.pixel);
    return Fragment(to_clip(circle.center + from_center), from_center, shape, premultiplied(circle.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    // Squared distances save a square root. Dividing by how fast they grow from one pixel to the
    // next turns them into pixels, which keeps the edge one pixel soft all round an ellipse.
    let growth = 2.0 * in.from_center * in.shape.zw;
    let sharpness = inverseSqrt(max(dot(growth, growth), 1e-37));
    return in.color * band_coverage(dot(in.from_center, in.from_center), in.shape.x, in.shape.y, sharpness);
}
