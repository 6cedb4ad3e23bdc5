// A wooden table with a game's square on it: a cloth of the form's colour within a rail, or a board.
//
// `details`: xy is the world point at the form's centre, z is half the square's side, and w is 1 for a board.

const IS_ROUND = false;
const SHADOW_STEPS = 6;
const RAIL_WIDTH = 11.0;
// The distance between neighbouring points of the board.
const SPACING = 100.0;

// The table is infinite.
fn distance_to_edge(at: vec2f) -> f32 {
    return -1e6;
}

fn half_side() -> f32 {
    return form.details.z;
}

fn from_middle(at: vec2f) -> vec2f {
    let in_world = at + form.details.xy;
    return in_world - half_side();
}

fn is_board() -> bool {
    return form.details.w == 1.0;
}

// A board ends at the square's edge, but a rail lies outside it.
fn distance_to_frame(at: vec2f) -> f32 {
    let corner_radius = select(RAIL_WIDTH, 24.0, is_board());
    return distance_to_box(from_middle(at), vec2f(half_side() + select(RAIL_WIDTH, 0.0, is_board())), corner_radius);
}

fn distance_to_cloth(at: vec2f) -> f32 {
    return distance_to_box(from_middle(at), vec2f(half_side()), 0.0);
}

// How deep the board is cut: a groove for each line, a hollow for each point, and a border.
fn carving(at: vec2f) -> f32 {
    let point = from_middle(at);
    let in_grid = clamp(point, vec2f(-2.0 * SPACING), vec2f(2.0 * SPACING));
    let to_lines = vec2f(distance_to_multiple(in_grid.x, SPACING), distance_to_multiple(in_grid.y, SPACING));
    // Diagonals pass through every second point.
    let to_diagonal = sqrt(0.5) * min(
        distance_to_multiple(in_grid.x + in_grid.y, 2.0 * SPACING),
        distance_to_multiple(in_grid.x - in_grid.y, 2.0 * SPACING),
    );
    let past_grid = abs(point - in_grid);
    let to_line = length(vec2f(min(min(to_lines.x, to_lines.y), to_diagonal), length(past_grid)));
    let hollow = 0.4 * arch(length(to_lines + past_grid), 13.0);
    let border = 0.9 * ramp(1.5, 0.2, abs(distance_to_frame(at) + 10.0));
    return max(max(1.7 * ramp(2.7, 0.5, to_line), hollow), border);
}

fn height_at(at: vec2f) -> f32 {
    let to_frame = distance_to_frame(at);
    let top = (5.0 + arch(max(to_frame + 5.0, 0.0), 5.0)) * ramp(1.0, -0.5, to_frame);
    if is_board() {
        return top - carving(at);
    }
    return top * ramp(-1.0, 3.5, distance_to_cloth(at));
}

fn surface_at(at: vec2f) -> Surface {
    let point = from_middle(at);
    let on_frame = inside(distance_to_frame(at));
    // The frame is a separate piece of wood, with its own grain. A rail's grain runs along the rail.
    let is_vertical = !is_board() && on_frame > 0.5 && abs(point.x) > abs(point.y);
    let grain = wood_grain(select(point, point.yx, is_vertical) + 700.0 * round(on_frame));
    let lamplight = 1.15 - 0.55 * ramp(200.0, 700.0, length(point));
    let table = Surface(hex(0x483020u) * grain * grain * lamplight, 0.0, vec2f(0.0));
    if is_board() {
        let maple = form.color * grain * (1.0 - 0.62 * ramp(0.0, 1.6, carving(at)));
        return over(table, Surface(maple, 0.08, vec2f(0.0)), on_frame);
    }
    let fibres = noise(mat2x2f(0.7, 0.6, -0.6, 0.7) * point) * detail_fade(1.5);
    let wear = 0.05 * clouds(point / 70.0) + 0.14 - 0.42 * ramp(60.0, 400.0, length(point));
    let cloth = Surface(form.color * (1.0 + 0.06 * fibres.x + wear), 0.0, 0.025 * fibres.yz);
    let framed = over(table, Surface(form.second_color * grain, 0.3, vec2f(0.0)), on_frame);
    return over(framed, cloth, inside(distance_to_cloth(at)));
}
