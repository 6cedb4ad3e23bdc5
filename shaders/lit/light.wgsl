// The shared lighting model: warm sunlight from the upper left, soft shadows, cool skylight and a highlight.
//
// It lights any form that defines its height field (`height_at`) and the number of ray-marching steps for
// its self-shadows (`SHADOW_STEPS`). Lengths and heights are in world units.

// A form's material at one point.
struct Surface {
    // The colour is linear, so that it can be multiplied by the light.
    color: vec3f,
    // This runs from 0 for matt to 1 for glossy.
    gloss: f32,
    // The slope of bumps that are too fine to cast a shadow, such as leaves or the lines of a rake.
    bumps: vec2f,
}

// The direction to the sun: left and up on the screen, and out of it.
const SUN_ON_SCREEN = vec3f(-0.421, -0.521, 0.742);
const SUNLIGHT = vec3f(0.98, 0.90, 0.74);
// Sunlight and skylight add up to 1 on flat ground, so flat ground shows exactly its own colour.
const SKYLIGHT = 1.0 - SUNLIGHT * SUN_ON_SCREEN.z;

// The pixels per world unit along each screen axis, with their signs.
fn pixels_per_unit() -> vec2f {
    return vector_to_pixels(vec2f(1.0));
}

// The direction to the sun in world axes. The sun stays at the upper left when a mapping mirrors the world.
fn to_sun() -> vec3f {
    return vec3f(SUN_ON_SCREEN.xy * sign(pixels_per_unit()), SUN_ON_SCREEN.z);
}

// Converts sRGB to linear colour, with an approximate gamma of 2.
fn to_linear(color: vec3f) -> vec3f {
    return color * color;
}

fn hex(code: u32) -> vec3f {
    return to_linear(unpack4x8unorm(code).zyx);
}

// Computes the normal from the slope of the height field, by finite differences.
fn normal_at(at: vec2f, height: f32, bumps: vec2f) -> vec3f {
    // The step has a minimum, because at high zoom half a pixel would be lost to rounding.
    let delta = max(0.5 * layer.pixel, vec2f(0.02));
    let beside = vec2f(height_at(at + vec2f(delta.x, 0.0)), height_at(at + vec2f(0.0, delta.y)));
    return normalize(vec3f((height - beside) / delta - bumps, 1.0));
}

// Returns 0 in shadow and 1 in full sun. It marches a ray towards the sun in growing steps, and measures its
// height above the form. A near miss gives partial shadow, more so at a distance, which softens the edge.
fn sunshine_at(at: vec2f, height: f32) -> f32 {
    var sunshine = 1.0;
    var ray_length = 1.4;
    for (var count = 0; count < SHADOW_STEPS; count++) {
        let ray = vec3f(at, height) + ray_length * to_sun();
        sunshine = min(sunshine, 0.75 + (ray.z - height_at(ray.xy)) / (0.5 + 0.36 * ray_length));
        ray_length *= 1.62;
    }
    return smoothstep(0.0, 1.0, sunshine);
}

// Returns the lit colour, converted from linear back to sRGB.
fn lit(at: vec2f, surface: Surface) -> vec3f {
    let height = height_at(at);
    let normal = normal_at(at, height, surface.bumps);
    let sunshine = sunshine_at(at, height);

    let sun = SUNLIGHT * sunshine * saturate(dot(normal, to_sun()));
    // A steep side sees less of the sky.
    let sky = SKYLIGHT * (0.7 + 0.3 * normal.z);
    // This is a Blinn-Phong style highlight, with the eye straight above.
    let halfway = normalize(to_sun() + vec3f(0.0, 0.0, 1.0));
    let highlight = surface.gloss * sunshine * exp2(130.0 * (dot(normal, halfway) - 1.0));
    return sqrt(max(surface.color * (sun + sky) + highlight, vec3f(0.0)));
}
