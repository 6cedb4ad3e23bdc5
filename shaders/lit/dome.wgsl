// A round form with a domed top: a ball, a die, a bumper or a piece.
//
// It may have a ring or a circle of studs, in the second colour. `details`: x is that circle's radius,
// y is half the ring's width or a stud's radius, z is the number of studs, and w is the gloss.

const IS_ROUND = true;
// A dome casts no shadow on itself.
const SHADOW_STEPS = 0;

fn distance_to_edge(at: vec2f) -> f32 {
    return length(at) - form.half_size.x;
}

fn height_at(at: vec2f) -> f32 {
    // The dome is a pixel wider than it is drawn. Otherwise its edge pixels would get a vertical slope.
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
    let point = to_form_axes(at);
    // The small offset avoids atan2(0, 0), which is undefined.
    let angle = distance_to_multiple(atan2(point.y, point.x + 1e-6), TAU / studs);
    // This is the distance to the nearest stud, by the law of cosines.
    return sqrt(max(dot(at, at) + circle * circle - 2.0 * length(at) * circle * cos(angle), 0.0)) - size;
}

fn surface_at(at: vec2f) -> Surface {
    let has_pattern = form.details.y > 0.0;
    let gloss = form.details.w;
    let marked = inside(distance_to_pattern(at)) * f32(has_pattern);
    // This imitates subsurface scattering, so that a white ball stays white on the side away from the sun.
    let far_side = saturate(-dot(at, to_sun().xy) / form.half_size.x);
    let color = mix(form.color, form.second_color, marked) * (1.1 + 0.7 * far_side);
    return Surface(color, gloss, vec2f(0.0));
}
