// Triangles with a colour at each vertex, as `GL_TRIANGLES` draws them.
//
// They have no anti-aliasing. The rasteriser gives each pixel on a shared edge to just one triangle.

struct Triangle {
    @location(0) a: vec2f,
    @location(1) b: vec2f,
    @location(2) c: vec2f,
    @location(3) a_color: vec4f,
    @location(4) b_color: vec4f,
    @location(5) c_color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The rasteriser interpolates this between the three vertices.
    @location(0) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: Triangle) -> Fragment {
    let point = select(select(shape.a, shape.b, vertex == 1u), shape.c, vertex == 2u);
    let color = select(select(shape.a_color, shape.b_color, vertex == 1u), shape.c_color, vertex == 2u);
    return Fragment(to_clip(point), color);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return premultiplied(in.color);
}
