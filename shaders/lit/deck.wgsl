// Planks side by side, for a bridge or the top of a crate. Each plank is a mix of the two colours.

const IS_ROUND = false;
const SHADOW_STEPS = 0;
const PLANK_WIDTH = 9.0;

fn distance_to_edge(at: vec2f) -> f32 {
    return distance_to_box(to_form_axes(at), form.half_size, 0.0);
}

// The width is adjusted so that a whole number of planks fits.
fn plank_width() -> f32 {
    return 2.0 * form.half_size.x / ceil(2.0 * form.half_size.x / PLANK_WIDTH);
}

fn distance_to_gap(at: vec2f) -> f32 {
    return distance_to_multiple(to_form_axes(at).x + form.half_size.x, plank_width());
}

fn height_at(at: vec2f) -> f32 {
    return 0.7 * ramp(0.0, 1.6, min(distance_to_gap(at), -distance_to_edge(at))) * detail_fade(2.0);
}

fn surface_at(at: vec2f) -> Surface {
    let point = to_form_axes(at);
    let plank = floor((point.x + form.half_size.x) / plank_width());
    let tone = 0.5 + 0.5 * noise(vec2f(plank, 3.0)).x;
    let wood = mix(form.color, form.second_color, tone) * wood_grain(vec2f(point.y + 70.0 * plank, 2.0 * point.x));
    let from_nail = vec2f(distance_to_gap(at) - 0.5 * plank_width(), abs(point.y) - form.half_size.y + 3.0);
    let dark = max(inside(distance_to_gap(at) - 0.45), 0.8 * inside(length(from_nail) - 0.6)) * detail_fade(3.0);
    return Surface(wood * (1.0 - 0.72 * dark), 0.04, vec2f(0.0));
}
