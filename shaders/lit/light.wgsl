// The one lighting model: a warm sun from the upper left, soft shadows, a cool sky and a highlight.
//
// It lights any form that says how high it is at a point (`height_at`) and how many steps its own
// shadows need (`SHADOW_STEPS`). Lengths are in world units, heights too.

// What a form is made of at one point.
struct Surface {
    // Linear, so that light can multiply it.
    color: vec3f,
    // From 0 for matt to 1 for glazed.
    gloss: f32,
    // The slope of bumps that are too fine to cast a shadow, such as leaves or the lines of a rake.
    bumps: vec2f,
}

// Towards the sun: left and up on the screen, and out of it.
const SUN_ON_SCREEN = vec3f(-0.421, -0.521, 0.742);
const SUNLIGHT = vec3f(0.98, 0.90, 0.74);
// The two add up to 1 on level ground, which so shows exactly its own colour.
const SKYLIGHT = 1.0 - SUNLIGHT * SUN_ON_SCREEN.z;

// How far one world unit leads along each of the screen's axes, with its sign.
fn pixels_per_unit() -> vec2f {
    return vec2f(layer.pixels_from_local[0].x, layer.pixels_from_local[1].y);
}

// In the world's axes. The sun stays at the upper left when a mapping mirrors the world.
fn to_sun() -> vec3f {
    return vec3f(SUN_ON_SCREEN.xy * sign(pixels_per_unit()), SUN_ON_SCREEN.z);
}

// A screen's values go with the square root of the light, near enough.
fn to_linear(color: vec3f) -> vec3f {
    return color * color;
}

fn hex(code: u32) -> vec3f {
    return to_linear(unpack4x8unorm(code).zyx);
}

// The normal leans away from wherever the form rises.
fn normal_at(at: vec2f, height: f32, bumps: vec2f) -> vec3f {
    // In a deep zoom, half a pixel would be lost in the rounding.
    let nudge = max(0.5 * layer.pixel, vec2f(0.02));
    let beside = vec2f(height_at(at + vec2f(nudge.x, 0.0)), height_at(at + vec2f(0.0, nudge.y)));
    return normalize(vec3f((height - beside) / nudge - bumps, 1.0));
}

// From 0 in shadow to 1 in the sun. It walks towards the sun in growing steps, and sees by how much
// the ray clears the form. A near miss is half a shadow, and more so from afar: that softens the edge.
fn sunshine_at(at: vec2f, height: f32) -> f32 {
    var sunshine = 1.0;
    var far = 1.4;
    for (var count = 0; count < SHADOW_STEPS; count++) {
        let ray = vec3f(at, height) + far * to_sun();
        sunshine = min(sunshine, 0.75 + (ray.z - height_at(ray.xy)) / (0.5 + 0.36 * far));
        far *= 1.62;
    }
    return smoothstep(0.0, 1.0, sunshine);
}

// The colour on the screen.
fn lit(at: vec2f, surface: Surface) -> vec3f {
    let height = height_at(at);
    let normal = normal_at(at, height, surface.bumps);
    let sunshine = sunshine_at(at, height);

    let sun = SUNLIGHT * sunshine * saturate(dot(normal, to_sun()));
    // A steep side sees less of the sky.
    let sky = SKYLIGHT * (0.7 + 0.3 * normal.z);
    // The eye is straight above, so the sun's image lies where the normal is halfway between the two.
    let halfway = normalize(to_sun() + vec3f(0.0, 0.0, 1.0));
    let highlight = surface.gloss * sunshine * exp2(130.0 * (dot(normal, halfway) - 1.0));
    return sqrt(max(surface.color * (sun + sky) + highlight, vec3f(0.0)));
}
