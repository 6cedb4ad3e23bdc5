// Shows a tile of the ground: a texture that keeps what was drawn on it.
// The layer is the window's own: one world unit is one pixel.

@group(1) @binding(0) var kept: texture_2d<f32>;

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
    let share = 0.5 + 0.5 * quad_corner(vertex);
    let texels = vec2f(textureDimensions(kept));
    return Fragment(to_clip(tile.corner + share * tile.size), share * texels);
}

// While a view changes, a tile is shown at another size than its own. For that moment the nearest
// texel will do, and it costs a quarter of what blending four would.
@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return textureLoad(kept, vec2i(in.texel), 0);
}
