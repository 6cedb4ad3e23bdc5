// What every lit form shares: its instance, its polygon, and the shadow that it drops on the ground.
//
// A form's own file adds `distance_to_edge`, `height_at` and `surface_at`. Each takes a point in
// world units from the form's centre.

struct Solid {
    @location(0) center: vec2f,
    // Along `along`, and across it. A round form has its radius in both.
    @location(1) half_size: vec2f,
    @location(2) along: vec2f,
    // How tall it is, and how far above the ground.
    @location(3) rise: vec2f,
    // Each form says what it makes of these, and of the second colour.
    @location(4) details: vec4f,
    @location(5) color: vec4f,
    @location(6) second_color: vec4f,
}

struct Form {
    @builtin(position) position: vec4f,
    // In pixels.
    @location(0) @interpolate(flat, either) center: vec2f,
    @location(1) @interpolate(flat, either) half_size: vec2f,
    @location(2) @interpolate(flat, either) along: vec2f,
    @location(3) @interpolate(flat, either) height: f32,
    // From a point of its shadow to the point of its outline that casts it.
    @location(4) @interpolate(flat, either) to_caster: vec2f,
    @location(5) @interpolate(flat, either) details: vec4f,
    @location(6) @interpolate(flat, either) color: vec3f,
    @location(7) @interpolate(flat, either) second_color: vec3f,
    @location(8) @interpolate(flat, either) opacity: f32,
}

// The one that is being drawn.
var<private> form: Form;

// Laid over level ground, this leaves about what the sky alone gives.
const SHADE = vec4f(0.0, 0.012, 0.04, 0.44);
// A shadow's soft edge, as a share of its length.
const SOFTNESS = 0.4;

@vertex
fn vertex_main(@builtin(vertex_index) vertex: u32, solid: Solid) -> Form {
    // A rounded form is widest well below its top.
    let to_caster = (solid.rise.y + 0.7 * solid.rise.x) * to_sun().xy / to_sun().z;
    let half_size = abs(solid.along) * solid.half_size.x + abs(solid.along.yx) * solid.half_size.y;
    let reach = select(half_size, solid.half_size, IS_ROUND) + layer.pixel + SOFTNESS * length(to_caster);
    let corner = solid.center - 0.5 * to_caster + quad_corner(vertex) * (reach + 0.5 * abs(to_caster));
    return Form(
        to_clip(corner),
        to_pixels(solid.center),
        solid.half_size,
        solid.along,
        solid.rise.x,
        to_caster,
        solid.details,
        to_linear(solid.color.rgb),
        to_linear(solid.second_color.rgb),
        solid.color.a,
    );
}

@fragment
fn fragment_main(in: Form) -> @location(0) vec4f {
    form = in;
    let at = (in.position.xy - in.center) / pixels_per_unit();
    let covered = inside(distance_to_edge(at));
    // Half of the shadow lies close by, which ties the form to the ground.
    var color = SHADE * max(shadow_of_outline(at, 1.0), 0.8 * shadow_of_outline(at, 0.4));
    if covered > 0.0 {
        color = mix(color, vec4f(lit(at, surface_at(at)), 1.0), covered);
    }
    return color * in.opacity;
}

fn shadow_of_outline(at: vec2f, share: f32) -> f32 {
    let softness = SOFTNESS * length(form.to_caster);
    return ramp(softness + 0.01, -softness, distance_to_edge(at + share * form.to_caster)) * saturate(softness);
}

// A point as how far it lies along the form, and to its left.
fn turned(at: vec2f) -> vec2f {
    return vec2f(dot(at, form.along), dot(at, vec2f(-form.along.y, form.along.x)));
}
