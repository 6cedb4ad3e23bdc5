// A boulder with flat faces. `details.x` is the seed for its shape.

const IS_ROUND = true;
const SHADOW_STEPS = 0;

// Three crossing slabs make six faces. Each face is inset from the full radius by a random fraction.
fn distance_to_edge(at: vec2f) -> f32 {
    let point = to_form_axes(at);
    let slabs = vec3f(point.x, dot(point, vec2f(0.42, 0.91)), dot(point, vec2f(-0.6, 0.8)));
    // Convert a vec2, as `noise` does. Wine's compiler fails if vectors of two sizes are converted to integers.
    let insets = hashes(vec4i(1, 2, 3, 4), vec2i(form.details.xy).xxxx);
    let near = slabs - form.half_size.x * (0.66 + 0.18 * insets.xyz);
    let far = -slabs - form.half_size.x * (0.66 + 0.18 * insets.wxy);
    let faces = max(near, far);
    return max(max(faces.x, faces.y), faces.z);
}

fn height_at(at: vec2f) -> f32 {
    let top = 0.6 * form.height + 0.2 * to_form_axes(at).x;
    return min(-1.25 * distance_to_edge(at), top);
}

fn surface_at(at: vec2f) -> Surface {
    let grit = noise(at / 2.2 + form.details.x) * detail_fade(2.6);
    return Surface(form.color * (1.0 + 0.07 * grit.x), 0.0, 0.05 * grit.yz);
}
