// A boulder with flat faces. The first detail is any number, which gives it a shape of its own.

const IS_ROUND = true;
const SHADOW_STEPS = 0;

// Three slabs that cross make six faces. Each face stands in from the full radius by its own share.
fn distance_to_edge(at: vec2f) -> f32 {
    let place = turned(at);
    let slabs = vec3f(place.x, dot(place, vec2f(0.42, 0.91)), dot(place, vec2f(-0.6, 0.8)));
    // As a pair, like the noise: Wine's compiler fails on whole numbers made from two sizes of vector.
    let insets = hashes(vec4i(1, 2, 3, 4), vec2i(form.details.xy).xxxx);
    let near = slabs - form.half_size.x * (0.66 + 0.18 * insets.xyz);
    let far = -slabs - form.half_size.x * (0.66 + 0.18 * insets.wxy);
    let faces = max(near, far);
    return max(max(faces.x, faces.y), faces.z);
}

fn height_at(at: vec2f) -> f32 {
    let top = 0.6 * form.height + 0.2 * turned(at).x;
    return min(-1.25 * distance_to_edge(at), top);
}

fn surface_at(at: vec2f) -> Surface {
    let grit = noise(at / 2.2 + form.details.x) * legible(2.6);
    return Surface(form.color * (1.0 + 0.07 * grit.x), 0.0, 0.05 * grit.yz);
}
