// A round form with a domed top: a ball, a die, a bumper or a piece.
//
// It may wear a ring in the second colour, or a circle of studs. The details are that circle's
// radius, half the ring's width or a stud's radius, the number of studs, and the gloss.

const IS_ROUND = true;
// Nothing of a dome hides another part of it.
const SHADOW_STEPS = 0;

fn distance_to_edge(at: vec2f) -> f32 {
    return length(at) - form.half_size.x;
}

fn height_at(at: vec2f) -> f32 {
    // A little wider than it shows, or the pixels on its edge would see a cliff.
    let radius = form.half_size.x + layer.pixel.x;
    return arch(length(at), radius) * form.height / radius;
}

fn distance_to_pattern(at: vec2f) -> f32 {
    let circle = form.details.x;
    let size = form.details.y;
    let studs = form.details.z;
    if studs == 0.0 {
        return abs(length(at) - circle) - size;
    }
    let place = turned(at);
    // The small addition keeps the very centre from having no angle.
    let angle = distance_to_multiple(atan2(place.y, place.x + 1e-6), TAU / studs);
    // To the nearest stud, by the law of cosines.
    return sqrt(max(dot(at, at) + circle * circle - 2.0 * length(at) * circle * cos(angle), 0.0)) - size;
}

fn surface_at(at: vec2f) -> Surface {
    let has_pattern = form.details.y > 0.0;
    let gloss = form.details.w;
    let marked = inside(distance_to_pattern(at)) * f32(has_pattern);
    // Light that enters the glaze comes out all over, so a white ball stays white on its far side.
    let far_side = saturate(-dot(at, to_sun().xy) / form.half_size.x);
    let color = mix(form.color, form.second_color, marked) * (1.1 + 0.7 * far_side);
    return Surface(color, gloss, vec2f(0.0));
}
