// Letters. Each was rasterised at the size shown, so one texel is one pixel and needs no sampler.
// This layer uses window coordinates: one world unit is one pixel.

@group(1) @binding(0) var atlas: texture_2d<f32>;

struct Glyph {
    @location(0) top_left: vec2f,
    @location(1) size: vec2f,
    @location(2) top_left_texel: vec2f,
    @location(3) color: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, glyph: Glyph) -> Fragment {
    let offset = (0.5 + 0.5 * quad_corner(vertex)) * glyph.size;
    return Fragment(to_clip(glyph.top_left + offset), glyph.top_left_texel + offset, premultiplied(glyph.color));
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return in.color * textureLoad(atlas, vec2i(in.texel), 0).r;
}
