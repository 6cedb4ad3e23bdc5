// Helpers that shape and texture the forms: signed distances, which are negative inside, and noise.

const TAU = 6.2831853;

// Goes smoothly from 0 at `start` to 1 at `end`. Unlike in `smoothstep`, `start` may be greater than `end`.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
    return smoothstep(0.0, 1.0, (value - start) / (end - start));
}

// The fraction of a pixel that is inside an edge at this signed distance.
fn inside(distance: f32) -> f32 {
    return saturate(0.5 - 2.0 * distance / (layer.pixel.x + layer.pixel.y));
}

// Fades from 1 to 0 as a pattern of this size becomes too fine for the pixels, which prevents flicker.
fn detail_fade(size: f32) -> f32 {
    return saturate(size / layer.pixel.x - 0.6);
}

// Blends one surface over another. `covered` runs from 0 to 1.
fn over(below: Surface, above: Surface, covered: f32) -> Surface {
    return Surface(
        mix(below.color, above.color, covered),
        mix(below.gloss, above.gloss, covered),
        mix(below.bumps, above.bumps, covered),
    );
}

// The height of a semicircle at this distance from its centre.
fn arch(from_middle: f32, radius: f32) -> f32 {
    return sqrt(max(radius * radius - from_middle * from_middle, 0.0));
}

fn distance_to_box(at: vec2f, half_size: vec2f, corner_radius: f32) -> f32 {
    let past = abs(at) - half_size + corner_radius;
    return length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - corner_radius;
}

// The distance to the nearest multiple of `spacing`.
fn distance_to_multiple(value: f32, spacing: f32) -> f32 {
    return abs(value - spacing * floor(value / spacing + 0.5));
}

// Hashes four grid points to values from -1 to 1. Integer arithmetic gives the same result on every driver.
fn hashes(x: vec4i, y: vec4i) -> vec4f {
    var bits = bitcast<vec4u>(x) * 0x9e3779b1u + bitcast<vec4u>(y) * 0x7feb352du;
    bits = (bits ^ (bits >> vec4u(15u))) * 0x846ca68bu;
    return vec4f(bitcast<vec4i>(bits)) / 2147483648.0;
}

// Value noise with features about one unit apart. x is its value from -1 to 1, and yz is its gradient.
fn noise(at: vec2f) -> vec3f {
    let cell = vec2i(floor(at));
    let corners = hashes(cell.x + vec4i(0, 1, 0, 1), cell.y + vec4i(0, 0, 1, 1));
    let fraction = fract(at);
    let eased = fraction * fraction * (3.0 - 2.0 * fraction);
    let rows = mix(corners.xz, corners.yw, eased.x);
    let columns = mix(corners.xy, corners.zw, eased.y);
    let slope = vec2f(columns.y - columns.x, rows.y - rows.x) * 6.0 * fraction * (1.0 - fraction);
    return vec3f(mix(rows.x, rows.y, eased.y), slope);
}

// Two octaves of noise, rotated against each other so that their grids do not show.
fn clouds(at: vec2f) -> f32 {
    return 0.68 * noise(at).x + 0.36 * noise(mat2x2f(1.7, 1.3, -1.3, 1.7) * at).x;
}

// A colour multiplier for wood whose grain runs along x.
fn wood_grain(at: vec2f) -> f32 {
    let rings = sin(0.6 * at.y + 8.0 * clouds(at / vec2f(240.0, 44.0))) * detail_fade(4.0);
    let fibres = noise(at / vec2f(26.0, 0.9)).x * detail_fade(1.4);
    return 1.0 + 0.075 * rings + 0.07 * fibres;
}
