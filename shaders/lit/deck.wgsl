// Planks side by side: a bridge, or the top of a crate. They vary between the two colours.

const IS_ROUND = false;
const SHADOW_STEPS = 0;
const PLANK_WIDTH = 9.0;

fn distance_to_edge(at: vec2f) -> f32 {
    return distance_to_box(turned(at), form.half_size, 0.0);
}

// So that a whole number of them fit.
fn plank_width() -> f32 {
    return 2.0 * form.half_size.x / ceil(2.0 * form.half_size.x / PLANK_WIDTH);
}

fn distance_to_gap(at: vec2f) -> f32 {
    return distance_to_multiple(turned(at).x + form.half_size.x, plank_width());
}

fn height_at(at: vec2f) -> f32 {
    return 0.7 * ramp(0.0, 1.6, min(distance_to_gap(at), -distance_to_edge(at))) * legible(2.0);
}

fn surface_at(at: vec2f) -> Surface {
    let place = turned(at);
    let plank = floor((place.x + form.half_size.x) / plank_width());
    let tone = 0.5 + 0.5 * noise(vec2f(plank, 3.0)).x;
    let wood = mix(form.color, form.second_color, tone) * wood_grain(vec2f(place.y + 70.0 * plank, 2.0 * place.x));
    let from_nail = vec2f(distance_to_gap(at) - 0.5 * plank_width(), abs(place.y) - form.half_size.y + 3.0);
    let dark = max(inside(distance_to_gap(at) - 0.45), 0.8 * inside(length(from_nail) - 0.6)) * legible(3.0);
    return Surface(wood * (1.0 - 0.72 * dark), 0.04, vec2f(0.0));
}
