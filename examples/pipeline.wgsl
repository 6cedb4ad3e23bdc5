// Draws every point within `radius` of a segment. That is a line with round ends, or a disc if its length is 0.

struct View {
    // gluOrtho2D and glViewport in one matrix, from the world to clip space.
    matrix: mat4x4f,
    // How many world units one pixel spans.
    pixel: f32,
}

@group(0) @binding(0) var<uniform> view: View;

// One instance. All four vertices of a shape get the same one.
struct Shape {
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec3f,
}

// The vertex shader's output. Each pixel gets values interpolated between its triangle's vertices.
struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) from_start: vec2f,
    @location(1) span: vec2f,
    @location(2) radius: f32,
    @location(3) color: vec3f,
}

// Runs four times for each shape, and returns the vertices of a quad around it.
@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Shape) -> Fragment {
    let margin = shape.radius + view.pixel;
    let low = min(shape.start, shape.end) - margin;
    let high = max(shape.start, shape.end) + margin;
    let world = vec2f(select(low.x, high.x, vertex % 2u == 1u), select(low.y, high.y, vertex >= 2u));

    let clip = view.matrix * vec4f(world, 0.0, 1.0); // The mapping.
    return Fragment(clip, world - shape.start, shape.end - shape.start, shape.radius, shape.color);
}

// Runs for each pixel of that quad, and computes how much of the pixel the shape covers.
@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    // How far along the segment its nearest point is, from 0 to 1.
    let along = saturate(dot(in.from_start, in.span) / max(dot(in.span, in.span), 1e-12));
    let outside = length(in.from_start - along * in.span) - in.radius;
    // This is the anti-aliasing: a pixel whose centre is on the edge is half covered.
    return vec4f(in.color, saturate(0.5 - outside / view.pixel));
}
