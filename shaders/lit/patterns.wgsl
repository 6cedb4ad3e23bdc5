// What forms are shaped and textured with: distances, which are negative inside, and noise.

const TAU = 6.2831853;

// Smoothly from 0 at `start` to 1 at `end`, whichever of them is the greater.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
    return smoothstep(0.0, 1.0, (value - start) / (end - start));
}

// The share of a pixel that lies inside an edge at this distance.
fn inside(distance: f32) -> f32 {
    return saturate(0.5 - 2.0 * distance / (layer.pixel.x + layer.pixel.y));
}

// From 1 down to 0 as a pattern of this size gets too fine for the pixels, where it would flicker.
fn legible(size: f32) -> f32 {
    return saturate(size / layer.pixel.x - 0.6);
}

// Lays one surface over another, as far as it covers that.
fn over(below: Surface, above: Surface, covered: f32) -> Surface {
    return Surface(
        mix(below.color, above.color, covered),
        mix(below.gloss, above.gloss, covered),
        mix(below.bumps, above.bumps, covered),
    );
}

// The height of a half circle, so far from its middle.
fn arch(from_middle: f32, radius: f32) -> f32 {
    return sqrt(max(radius * radius - from_middle * from_middle, 0.0));
}

fn distance_to_box(at: vec2f, half_size: vec2f, corner: f32) -> f32 {
    let past = abs(at) - half_size + corner;
    return length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - corner;
}

// To the nearest multiple of `spacing`.
fn distance_to_multiple(value: f32, spacing: f32) -> f32 {
    return abs(value - spacing * floor(value / spacing + 0.5));
}

// From -1 to 1 for each of four points of a grid. In whole numbers every driver gets the same.
fn hashes(x: vec4i, y: vec4i) -> vec4f {
    var bits = bitcast<vec4u>(x) * 0x9e3779b1u + bitcast<vec4u>(y) * 0x7feb352du;
    bits = (bits ^ (bits >> vec4u(15u))) * 0x846ca68bu;
    return vec4f(bitcast<vec4i>(bits)) / 2147483648.0;
}

// Hills and dips about one unit apart: x is their height from -1 to 1, and yz its slope.
fn noise(at: vec2f) -> vec3f {
    let cell = vec2i(floor(at));
    let corners = hashes(cell.x + vec4i(0, 1, 0, 1), cell.y + vec4i(0, 0, 1, 1));
    let share = fract(at);
    let eased = share * share * (3.0 - 2.0 * share);
    let rows = mix(corners.xz, corners.yw, eased.x);
    let columns = mix(corners.xy, corners.zw, eased.y);
    let slope = vec2f(columns.y - columns.x, rows.y - rows.x) * 6.0 * share * (1.0 - share);
    return vec3f(mix(rows.x, rows.y, eased.y), slope);
}

// Two sizes of noise, turned against each other so that their grids do not show.
fn clouds(at: vec2f) -> f32 {
    return 0.68 * noise(at).x + 0.36 * noise(mat2x2f(1.7, 1.3, -1.3, 1.7) * at).x;
}

// What to multiply the colour of wood by, whose grain runs along x.
fn wood_grain(at: vec2f) -> f32 {
    let rings = sin(0.6 * at.y + 8.0 * clouds(at / vec2f(240.0, 44.0))) * legible(4.0);
    let fibres = noise(at / vec2f(26.0, 0.9)).x * legible(1.4);
    return 1.0 + 0.075 * rings + 0.07 * fibres;
}
