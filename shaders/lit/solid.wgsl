// The code that all lit forms share: the instance layout, the bounding quad and the drop shadow.
//
// A form's own file adds `distance_to_edge`, `height_at` and `surface_at`. Each takes a point in
// world units from the form's centre.

struct Solid {
    @location(0) center: vec2f,
    // x is measured in the direction of `along`, and y across it. A round form has its radius in both.
    @location(1) half_size: vec2f,
    @location(2) along: vec2f,
    // x is the form's height, and y is the height of its base above the ground.
    @location(3) rise: vec2f,
    // Each form's file explains how it uses these and the second colour.
    @location(4) details: vec4f,
    @location(5) color: vec4f,
    @location(6) second_color: vec4f,
}

struct Form {
    @builtin(position) position: vec4f,
    // The centre is in pixels.
    @location(0) @interpolate(flat, either) center: vec2f,
    @location(1) @interpolate(flat, either) half_size: vec2f,
    @location(2) @interpolate(flat, either) along: vec2f,
    @location(3) @interpolate(flat, either) height: f32,
    // The offset from a point of the shadow to the point of the outline that casts it.
    @location(4) @interpolate(flat, either) to_caster: vec2f,
    @location(5) @interpolate(flat, either) details: vec4f,
    @location(6) @interpolate(flat, either) color: vec3f,
    @location(7) @interpolate(flat, either) second_color: vec3f,
    @location(8) @interpolate(flat, either) opacity: f32,
}

// The form that is being drawn.
var<private> form: Form;

// The shadow colour. Blended over flat ground, it leaves about the brightness of skylight alone.
const SHADOW_COLOR = vec4f(0.0, 0.012, 0.04, 0.44);
// The width of a shadow's soft edge, as a fraction of the shadow's length.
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
    // A second, shorter shadow acts as a contact shadow, so that the form does not seem to float.
    var color = SHADOW_COLOR * max(shadow_of_outline(at, 1.0), 0.8 * shadow_of_outline(at, 0.4));
    if covered > 0.0 {
        color = mix(color, vec4f(saturate(lit(at, surface_at(at))), 1.0), covered);
    }
    return color * in.opacity;
}

fn shadow_of_outline(at: vec2f, fraction: f32) -> f32 {
    let softness = SOFTNESS * length(form.to_caster);
    return ramp(softness + 0.01, -softness, distance_to_edge(at + fraction * form.to_caster)) * saturate(softness);
}

// Rotates a point into the form's axes: x is along the form, and y is to its left.
fn to_form_axes(at: vec2f) -> vec2f {
    return vec2f(dot(at, form.along), dot(at, vec2f(-form.along.y, form.along.x)));
}
