// A plant from above, with lobes round its edge: a tree, a shrub, a tuft of reeds or a lily pad.
//
// The details are the number of lobes, how deep the cuts between them go and how wide those are,
// and how rough its leaves are. Its tips have the second colour.

const IS_ROUND = true;
const SHADOW_STEPS = 0;

// From 0 in the middle to 1 on its edge.
fn share_of_reach(at: vec2f) -> f32 {
    let lobes = form.details.x;
    let cut_depth = form.details.y;
    let cut_width = form.details.z;
    let place = turned(at);
    let lobe = abs(sin(0.5 * lobes * atan2(place.y, place.x + 1e-6)));
    let cut = saturate(1.0 - lobe / cut_width);
    return length(at) / (form.half_size.x * (1.0 - cut_depth * cut));
}

fn distance_to_edge(at: vec2f) -> f32 {
    let cut_depth = form.details.y;
    return (share_of_reach(at) - 1.0) * form.half_size.x * (1.0 - 0.5 * cut_depth);
}

fn height_at(at: vec2f) -> f32 {
    // The lobes crease only its outer part.
    let plain = length(at) / form.half_size.x;
    return form.height * arch(mix(plain, share_of_reach(at), saturate(plain)), 1.08);
}

fn surface_at(at: vec2f) -> Surface {
    // Each plant is turned its own way, and so has leaves of its own.
    let place = at + 97.0 * form.along;
    let boughs = noise(mat2x2f(0.16, 0.1, -0.1, 0.16) * place);
    let leaves = noise(place / 1.9) * legible(2.4);
    let color = mix(form.color, form.second_color, saturate(0.4 + 0.3 * boughs.x + 0.25 * leaves.x));
    let bumps = 0.3 * boughs.yz * mat2x2f(0.85, 0.53, -0.53, 0.85) + 0.26 * leaves.yz;
    let roughness = form.details.w;
    return Surface(color, 0.03, roughness * bumps);
}
