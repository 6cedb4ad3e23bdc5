// Shows a part of the backdrop, a texture of the window's size that keeps what was drawn on it.
// The layer is the window's own: one world unit is one pixel, and so one texel.

@group(1) @binding(0) var backdrop: texture_2d<f32>;

struct Cutout {
    @location(0) corner: vec2f,
    @location(1) size: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, cutout: Cutout) -> Fragment {
    let corner = cutout.corner + (0.5 + 0.5 * quad_corner(vertex)) * cutout.size;
    return Fragment(to_clip(corner), corner);
}

@fragment
fn fragment_main(in: Fragment) -> @location(0) vec4f {
    return textureLoad(backdrop, vec2i(in.texel), 0);
}
