// A hole with a rim in the second colour: a cup, or the mouth of a tunnel.
//
// `details`: x is the rim's width, y is the hole's depth, and z is the number of stones in the rim, or 0.

const IS_ROUND = true;
const SHADOW_STEPS = 6;

fn distance_to_edge(at: vec2f) -> f32 {
    return length(at) - form.half_size.x;
}

fn distance_to_hole(at: vec2f) -> f32 {
    let rim_width = form.details.x;
    return distance_to_edge(at) + rim_width;
}

fn height_at(at: vec2f) -> f32 {
    let half_rim = 0.5 * form.details.x;
    let depth = form.details.y;
    let rim = 0.8 * arch(distance_to_hole(at) - half_rim, half_rim + 0.4);
    return rim - depth * ramp(0.0, -0.3 * form.half_size.x, distance_to_hole(at));
}

fn surface_at(at: vec2f) -> Surface {
    // The wall shows where the sun gets in, and the floor keeps the hole's own colour.
    let wall = ramp(-0.36 * form.half_size.x, 0.0, distance_to_hole(at));
    let hole = Surface(form.color + wall * hex(0x54402cu), 0.0, vec2f(0.0));

    let point = to_form_axes(at);
    let stones = form.details.z;
    let to_joint = distance_to_multiple(atan2(point.y, point.x + 1e-6), TAU / max(stones, 1.0)) * length(at);
    let joint = inside(to_joint - 0.45) * min(stones, 1.0);
    let rim = Surface(form.second_color * (1.0 - 0.7 * joint), 0.2, vec2f(0.0));
    return over(rim, hole, inside(distance_to_hole(at)));
}
