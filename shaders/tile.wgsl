// Shows one tile of the ground from its cached texture.
// This layer uses window coordinates: one world unit is one pixel.

@group(1) @binding(0) var tile_texture: texture_2d<f32>;

struct Tile {
    @location(0) corner: vec2f,
    @location(1) size: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, tile: Tile) -> Fragment {
    let uv = 0.5 + 0.5 * quad_corner(vertex);
    let texels = vec2f(textureDimensions(tile_texture));
    return Fragment(to_clip(tile.corner + uv * tile.size), uv * texels);
}

// A tile is scaled only briefly, while the view changes. The nearest texel is good enough for that, and it
// costs a quarter as much as bilinear filtering.
@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return textureLoad(tile_texture, vec2i(in.texel), 0);
}
