//! The inspector's second view: one instance, and the path of one of its points from the world to the window.

use glam::{DVec2, Mat4, dvec2};

use super::frame::shape_choices;
use super::{Areas, button, explain, measured, place_buttons};
use crate::app::ui::inspector::Inspector;
use crate::app::ui::inspector::instance::{Instance, Point};
use crate::app::ui::inspector::measurement::Selected;
use crate::app::ui::layout::Layout;
use crate::app::ui::screen::widgets::CORNER;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::InspectorChange;
use crate::framework::draw::{Pen, TILES, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::rational::Exact;
use crate::framework::text::as_typed;
use crate::lessons::round_trip;
use crate::lessons::solution::{Math, Solution};
use crate::lessons::typeset::{Formulas, Typesetter};
use crate::mapping::{Mapping, Ortho, WindowSize};

/// The font sizes for equations.
const SIZES: std::ops::RangeInclusive<f64> = 8.0..=18.0;

pub fn place(
    layout: &mut Layout,
    snapshot: &Snapshot,
    inspector: &Inspector,
    selected: &Selected,
    areas: &Areas,
) {
    let (instance, shape) = (&selected.instance, selected.shape);
    let index = inspector.point % instance.points.len();
    let role = if instance.kind == &TILES {
        "It is a tile: a texture with a part of the ground, drawn earlier."
    } else {
        "Its vertex shader makes the pink triangles from these numbers:"
    };
    let file = instance.kind.own_file().path;
    explain(
        layout,
        areas.intro,
        format!("Instance {} of draw call {}, with {file}. {role}", shape.instance + 1, shape.call + 1),
    );

    let (path, product, remark) =
        (path_of(instance, index), product_of(instance), remark_on(instance, index));
    layout.spoken.extend(instance.fields.iter().map(|(name, values)| format!("{name}: {values}")));
    layout.spoken.extend(path.sentences().into_iter().chain(product.sentences()).chain([remark.clone()]));
    let Areas { mut upper, mut lower, card, .. } = *areas;
    if upper.min.x == lower.min.x {
        // The equations get the height that the fields do not need.
        (upper, lower) =
            upper.union(lower).split_y(upper.height().min(20.0 * instance.fields.len() as f64), 8.0);
    }
    let (equations, picture) = card.split_right((0.3 * card.width()).min(card.height() - 95.0), 12.0);
    let (matrices, under) = equations.split_bottom(0.38 * equations.height(), 4.0);
    layout.paragraph(under, remark, TextStyle::new(14.0, theme::MUTED));
    layout.draw(move |pen, snapshot| {
        let Some((_, Selected { instance, .. })) = measured(snapshot) else { return };
        draw_fields(pen, upper, &instance.fields);
        pen.card(lower, CORNER, theme::WELL);
        typeset(pen, &path, lower.shrunk(7.0));
        typeset(pen, &product, matrices);
        draw_square(pen, picture, instance, &instance.points[index]);
    });

    let choices = shape_choices(snapshot);
    let step = |id: &'static str, label, key: char, choice: Option<&(_, InspectorChange)>| {
        let change = choice.map_or(InspectorChange::Open, |&(_, change)| change);
        button(id, label, change).key(key, "The previous or next shape").enabled_if(choice.is_some())
    };
    let mut buttons = vec![
        step("previous-shape", "Previous", 'p', choices.iter().rfind(|(other, _)| *other < shape)),
        step("next-shape", "Next shape", 'n', choices.iter().find(|(other, _)| *other > shape)),
    ];
    if instance.points.len() > 1 {
        buttons.push(
            button("next-point", "Next point", InspectorChange::NextPoint).key('c', "The shape's next point"),
        );
    }
    place_buttons(layout, areas.buttons, buttons);
}

fn typeset(pen: &mut Pen, solution: &Solution, area: Rect) {
    let [full, short] =
        [Formulas::All, Formulas::LeftOut].map(|formulas| Typesetter::new(solution, formulas));
    let page = full.whole(area, 12.0..=*SIZES.end()).or_else(|| short.whole(area, SIZES));
    page.unwrap_or_else(|| short.around(0, area, *SIZES.start())).draw(pen, usize::MAX, &[]);
}

/// In a short area, the last fields are left out.
fn draw_fields(pen: &mut Pen, area: Rect, fields: &[(String, String)]) {
    let height = (area.height() / fields.len() as f64).clamp(11.0, 22.0);
    let count = fields.len().min((area.height() / height + 0.001) as usize);
    for (row, (name, values)) in area.top(height * count as f64).rows(count, 0.0).zip(fields) {
        let (left, right) = row.split_x(0.36 * row.width(), 6.0);
        let size = (0.85 * height).clamp(10.0, 15.0);
        pen.label(left, name, TextStyle::new(size, theme::MUTED));
        pen.label(right, values, TextStyle::new(size, theme::TEXT));
    }
}

fn short(value: f64, decimals: i32) -> Exact {
    as_typed((value * 10f64.powi(decimals)).round() / 10f64.powi(decimals))
}

/// Numbers in brackets, in the colour of a point.
fn tuple(values: &[f64], decimals: i32) -> Math {
    Math::Call("", values.iter().map(|&value| Math::Number(short(value, decimals), "x")).collect())
}

fn path_of(instance: &Instance, index: usize) -> Solution {
    let (Point { uploaded, world, clip, window }, name) =
        (&instance.points[index], instance.name_of_point(index));
    let (uploaded, clip) = (uploaded.as_dvec2(), clip.as_dvec4());
    let mut solution = Solution::default();
    solution.begin(format!("1. World coordinates of its {name}"));
    solution.state([Math::parse("(x, y)"), tuple(&world.to_array(), 2)]);
    if !uploaded.abs_diff_eq(*world, 0.005) {
        solution.begin(if instance.is_in_pixels {
            "Uploaded: pixels from the top left"
        } else {
            "Uploaded, relative to the view"
        });
        solution.state([tuple(&uploaded.to_array(), 2)]);
    }
    solution.begin("2. Clip space, from the vertex shader");
    let input =
        Math::Operation(Math::Symbol("M").into(), '*', tuple(&[uploaded.x, uploaded.y, 0.0, 1.0], 2).into());
    solution.state([Math::words("clip"), input, tuple(&clip.to_array(), 4)]);
    solution.begin("3. NDC: divide by the last number (1 in 2D)");
    let ndc = [clip.x / clip.w, clip.y / clip.w];
    solution.state([Math::parse("(nx, ny)"), tuple(&ndc, 4)]);
    let WindowSize { width, height } = instance.window;
    solution
        .assign(["W", "H", "nx", "ny"], [width.into(), height.into(), short(ndc[0], 4), short(ndc[1], 4)]);
    let reason = "4. Window, from the lower left";
    solution
        .derive(
            reason,
            ["xs = W * (nx + 1) / 2", "ys = H * (ny + 1) / 2"],
            window.to_array().map(|value| short(value, 1)),
        )
        .is_rounded = true;
    solution
}

/// A matrix without its row and column for z, in the colour of a symbol.
fn flat(matrix: Mat4, symbol: &'static str) -> Math {
    let entry = |row: usize, column: usize| {
        let value = f64::from(matrix.col(column)[row]);
        // Four significant digits, because a scale may be as small as 0.001.
        Math::Number(short(value, (3.0 - value.abs().max(1e-3).log10().floor()) as i32), symbol)
    };
    Math::Matrix([0, 1, 3].map(|row| [0, 1, 3].map(|column| entry(row, column)).into()).into())
}

fn product_of(instance: &Instance) -> Solution {
    let [viewport, ortho] = instance.mapping.factors(instance.window);
    let product = Math::Operation(flat(viewport, "u").into(), '*', flat(ortho, "x_min").into());
    let mut solution = Solution::default();
    solution.begin("The matrix M is glViewport × gluOrtho2D (z is 0, and left out)");
    solution.state([Math::Symbol("M"), product]);
    solution.begin("The product, as the GPU gets it");
    solution.state([Math::Symbol("M"), flat(instance.matrix, "")]);
    solution
}

fn remark_on(instance: &Instance, index: usize) -> String {
    if instance.is_in_pixels {
        return "This shape is uploaded in pixels. So its clipping window and its viewport are both the whole window.".to_owned();
    }
    round_trip::remark_on_ndc(instance.mapping, instance.points[index].world)
}

/// Draws NDC's square from −1 to 1, with the viewport and the point in it.
fn draw_square(pen: &mut Pen, area: Rect, instance: &Instance, point: &Point) {
    let (title, rest) = area.split_y(34.0, 0.0);
    let name = if title.width() < 110.0 { "NDC" } else { "Normalised device coordinates (NDC)" };
    pen.paragraph(title, name, TextStyle::new(13.0, theme::TEXT).bold().centered());
    let square = Rect::around(
        rest.at(0.5, 0.0) + dvec2(0.0, rest.width() / 2.0 + 12.0),
        DVec2::splat(rest.width() - 8.0),
    );
    let WindowSize { width, height } = instance.window;
    let Ok(whole_window) = Ortho::new(0.0, width.into(), 0.0, height.into()) else { return };
    let small = Mapping::new(whole_window, pen.viewport_of(square));
    let screen = pen.mapping();
    let on_screen = |position: DVec2| small.convert_to(position, &screen);

    pen.fill(square, theme::CARD);
    pen.line(square.at(0.0, 0.5), square.at(1.0, 0.5), 1.0, theme::EDGE);
    pen.line(square.at(0.5, 0.0), square.at(0.5, 1.0), 1.0, theme::EDGE);
    pen.border(square, 1.5, theme::MUTED);
    let viewport = instance.mapping.viewport().intersection(instance.window.viewport()).to_rect();
    pen.border(Rect::between(on_screen(viewport.min), on_screen(viewport.max)), 1.5, theme::VIEWPORT);
    pen.clipped_to(square.shrunk(-4.0)).disc(on_screen(point.window), 4.5, theme::PROBE);
    let style = TextStyle::new(12.0, theme::MUTED);
    pen.text(square.at(1.0, 0.0) - dvec2(0.0, 9.0), "(1, 1)", style.right());
    pen.text(square.at(0.0, 1.0) + dvec2(0.0, 10.0), "(−1, −1)", style);
    let caption = rest.split_y(square.max.y + 20.0 - rest.min.y, 0.0).1;
    if caption.height() >= 24.0 {
        pen.paragraph(caption.top(36.0), "The square is the window. Blue is the viewport.", style);
    }
}
