// A triangle that shows a part of an image. Each pixel takes the nearest texel, so the image stays sharp.

@group(1) @binding(0) var picture: texture_2d<f32>;

struct ImageTriangle {
    // For each vertex, xy is its point and zw its position in the texture, measured from `origin`.
    @location(0) a: vec4f,
    @location(1) b: vec4f,
    @location(2) c: vec4f,
    // A corner of a texel nearby. Small differences stay precise in `f32` at any zoom.
    @location(3) origin: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat, either) origin: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, shape: ImageTriangle) -> Fragment {
    let corner = select(select(shape.a, shape.b, vertex == 1u), shape.c, vertex == 2u);
    return Fragment(to_clip(corner.xy), corner.zw, shape.origin);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    let last = vec2i(textureDimensions(picture)) - 1;
    return premultiplied(textureLoad(picture, clamp(vec2i(in.origin + floor(in.texel)), vec2i(0), last), 0));
}
