// The ground of a golf hole, and the land around it.
//
// A texture holds a distance field, sampled on a grid that spans the form and interpolated bilinearly.
// `details`: xy is the world point at the form's centre, and z is 1 for a desert.

@group(1) @binding(0) var distance_field: texture_2d<f32>;

const IS_ROUND = false;
const SHADOW_STEPS = 5;
// Half of the width of a rail, which lies just outside the green.
const RAIL = 4.5;

// One sample of the distance field. The fields are explained in src/games/golf/scene/land.rs.
struct Land {
    to_green: f32,
    to_water: f32,
    to_sand: f32,
    level: f32,
}

// The sample at this pixel, and its gradient. Distances are nearly linear, so the lighting extrapolates
// from these to nearby points, which saves a texture read for each point.
var<private> sample_point: vec2f;
var<private> land_sample: vec4f;
var<private> gradient: mat2x4f;

fn read_land(at: vec2f) {
    let last = vec2f(textureDimensions(distance_field)) - 1.0;
    let cells_per_unit = 0.5 * last / form.half_size;
    let point = clamp((at + form.half_size) * cells_per_unit, vec2f(0.0), last - 0.001);
    let cell = vec2i(point);
    let fraction = fract(point);
    let below = mat2x4f(textureLoad(distance_field, cell, 0), textureLoad(distance_field, cell + vec2i(1, 0), 0));
    let above = mat2x4f(textureLoad(distance_field, cell + vec2i(0, 1), 0), textureLoad(distance_field, cell + 1, 0));
    let rows = mat2x4f(mix(below[0], below[1], fraction.x), mix(above[0], above[1], fraction.x));
    let along_x = mix(below[1] - below[0], above[1] - above[0], fraction.y);
    sample_point = at;
    land_sample = mix(rows[0], rows[1], fraction.y);
    gradient = mat2x4f(along_x * cells_per_unit.x, (rows[1] - rows[0]) * cells_per_unit.y);
}

fn land_at(at: vec2f) -> Land {
    let found = land_sample + gradient * (at - sample_point);
    return Land(found.x, found.y, found.z, found.w);
}

// The land is infinite.
fn distance_to_edge(at: vec2f) -> f32 {
    return -1e6;
}

fn is_desert() -> bool {
    return form.details.z == 1.0;
}

// Chooses the park colour or the desert colour.
fn biome_color(park: u32, desert: u32) -> vec3f {
    return hex(select(park, desert, is_desert()));
}

// A park has smooth hills, and a desert has terraces.
fn terraced(level: f32) -> f32 {
    return select(0.5 * level, floor(level) + ramp(0.76, 1.0, fract(level)), is_desert());
}

fn height_at(at: vec2f) -> f32 {
    let land = land_at(at);
    // Terraces begin behind the rail.
    var height = 7.0 * terraced(land.level) * ramp(RAIL, 2.0 * RAIL, land.to_green);
    // Sand has a low lip, and then a hollow.
    height += 0.7 * ramp(4.0, 1.0, land.to_sand) - 4.6 * ramp(0.5, -7.0, land.to_sand);
    // Water is flat, at the bottom of a short bank.
    height = mix(height, -3.2, ramp(4.5, -1.0, land.to_water));
    // The rail is a half cylinder on a base, and stands on top of everything else.
    let from_crest = abs(land.to_green - RAIL);
    let rail = 3.0 + arch(from_crest, RAIL) - 5.0 * max(from_crest - RAIL, 0.0);
    return mix(height, max(height, rail), ramp(RAIL + 2.5, RAIL + 1.5, from_crest));
}

fn scenery(land: Land, patches: f32, grain: vec3f) -> Surface {
    let meadow = mix(hex(0x2b6439u), hex(0x4f8842u), ramp(-0.7, 0.7, patches));
    let rock = mix(hex(0xb4603au), hex(0xe2a66au), ramp(0.0, 6.0, terraced(land.level) + patches));
    let roughness = select(0.2, 0.05, is_desert());
    return Surface(select(meadow, rock, is_desert()) * (1.0 + 0.4 * roughness * grain.x), 0.0, roughness * grain.yz);
}

// The green has mown stripes, and is lighter at the top of a slope than at the bottom.
fn green(point: vec2f, land: Land, patches: f32, grain: vec3f) -> Surface {
    let stripe = ramp(19.5, 21.5, distance_to_multiple(point.x + point.y, 82.0));
    let mown = mix(biome_color(0x4bab54u, 0x84a445u), biome_color(0x58b95eu, 0x91b14fu), stripe);
    return Surface(mown * (1.0 + 0.04 * grain.x + 0.06 * patches + land.level), 0.0, 0.03 * grain.yz);
}

// The sand has rake lines parallel to its edge.
fn sand(point: vec2f, land: Land, grain: vec3f) -> Surface {
    let furrow = sin(1.5 * land.to_sand + 1.6 * noise(point / 15.0).x) * detail_fade(2.4);
    return Surface(hex(0xebd7a2u) * (1.0 + 0.05 * grain.x + 0.075 * furrow), 0.0, 0.05 * grain.yz);
}

// Water is pale where shallow and dark where deep, with foam at the shore and a pattern of caustics.
fn water(point: vec2f, land: Land) -> Surface {
    let swell = noise(point / vec2f(21.0, 12.0));
    let depth = sqrt(ramp(0.0, -34.0, land.to_water));
    let color = mix(biome_color(0x62c4d2u, 0x5cd2c2u), biome_color(0x1a62a8u, 0x14879bu), depth);
    let caustics = ramp(0.1, 0.0, abs(clouds(point / vec2f(17.0, 12.0) + 0.7 * swell.x))) * (0.15 - 0.12 * depth);
    let foam = 0.6 * ramp(-2.8, -0.3, land.to_water + 1.1 * noise(point / 4.0).x);
    let open = mix(color, vec3f(1.0), max(caustics * detail_fade(2.0), foam));
    return Surface(open, 0.2, 0.045 * swell.yz);
}

// Blends the materials, from the bottom one to the top one.
fn surface_at(at: vec2f) -> Surface {
    read_land(at);
    let point = at + form.details.xy;
    let land = land_at(at);
    let patches = clouds(point / 60.0);
    let grain = noise(mat2x2f(0.6, 0.35, -0.35, 0.6) * point) * detail_fade(1.7);

    var surface = scenery(land, patches, grain);
    surface = over(surface, green(point, land, patches, grain), inside(land.to_green - RAIL));
    if land.to_sand < 6.0 {
        surface.color *= 1.0 - 0.3 * inside(land.to_sand - 3.0);
        surface = over(surface, sand(point, land, grain), inside(land.to_sand));
    }
    if land.to_water < 6.0 {
        let bank = biome_color(0xbcab7au, 0xcba76du);
        let shore = Surface(bank * (1.0 + 0.1 * grain.x), 0.0, 0.1 * grain.yz);
        surface = over(surface, shore, inside(land.to_water - 3.5));
        surface = over(surface, water(point, land), inside(land.to_water));
    }
    let rail = Surface(biome_color(0xeeebe0u, 0xf0c48eu) * (1.0 + 0.03 * grain.x), 0.2, vec2f(0.0));
    return over(surface, rail, inside(abs(land.to_green - RAIL) - RAIL));
}
