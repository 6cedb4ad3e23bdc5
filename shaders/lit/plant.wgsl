// A plant seen from above, with lobes around its edge: a tree, a shrub, a tuft of reeds or a lily pad.
//
// `details`: x is the number of lobes, y and z are the depth and width of the cuts between them, and w is
// the roughness of the leaves. The tips have the second colour.

const IS_ROUND = true;
const SHADOW_STEPS = 0;

// This runs from 0 at the plant's centre to 1 on its edge.
fn radial_fraction(at: vec2f) -> f32 {
    let lobes = form.details.x;
    let cut_depth = form.details.y;
    let cut_width = form.details.z;
    let point = to_form_axes(at);
    let lobe = abs(sin(0.5 * lobes * atan2(point.y, point.x + 1e-6)));
    let cut = saturate(1.0 - lobe / cut_width);
    return length(at) / (form.half_size.x * (1.0 - cut_depth * cut));
}

fn distance_to_edge(at: vec2f) -> f32 {
    let cut_depth = form.details.y;
    return (radial_fraction(at) - 1.0) * form.half_size.x * (1.0 - 0.5 * cut_depth);
}

fn height_at(at: vec2f) -> f32 {
    // The lobes affect the height only near the edge.
    let plain = length(at) / form.half_size.x;
    return form.height * arch(mix(plain, radial_fraction(at), saturate(plain)), 1.08);
}

fn surface_at(at: vec2f) -> Surface {
    // Each plant has its own rotation. Offsetting the noise by it gives each plant different leaves.
    let point = at + 97.0 * form.along;
    let branches = noise(mat2x2f(0.16, 0.1, -0.1, 0.16) * point);
    let leaves = noise(point / 1.9) * detail_fade(2.4);
    let color = mix(form.color, form.second_color, saturate(0.4 + 0.3 * branches.x + 0.25 * leaves.x));
    let bumps = 0.3 * branches.yz * mat2x2f(0.85, 0.53, -0.53, 0.85) + 0.26 * leaves.yz;
    let roughness = form.details.w;
    return Surface(color, 0.03, roughness * bumps);
}
