//! The lab's fields and buttons.

use super::model::Model;
use super::page::LabPage;
use super::steps::{LabStep, PRESETS, Preset, figure_text, parse_figure, reshapes};
use super::{DRAW, remark};
use crate::framework::rational::Exact;
use crate::framework::script::{Key, MAX_SIDE};
use crate::framework::text::{Named, Problem, capitalized, exact, whole_number, written};
use crate::framework::{Choice, Command, Gesture, Look, Panel, Part, Tone, Widget};
use crate::lessons::clipping::ClipMethod;
use crate::lessons::exact::{ExactMapping, ExactOrtho};
use crate::lessons::exercise::Method;
use crate::lessons::solution::{ORTHO_SYMBOLS, VIEWPORT_SYMBOLS};
use crate::lessons::typeset::color_of;
use crate::lessons::{Space, presenting};
use crate::mapping::{Fit, WindowSize};

/// `highlighted` are the symbols under the pointer.
pub fn describe(model: &Model, page: &LabPage, highlighted: &[&str], is_drawing: bool) -> Panel {
    let (status, fitting) = remark::status(model);
    let paste = Widget::button("paste", "Paste OpenGL", Command::Paste)
        .key(Key::Ctrl('v'), "Paste OpenGL calls, or a trace");
    let copy = Widget::copy("copy", "Copy", "solution").key(Key::Ctrl('c'), "Copy the solution");
    let (for_methods, rest) =
        page.solution_controls.split_x((0.68 * page.solution_controls.width()).min(440.0), 10.0);
    let own = if model.clipping.is_some() {
        [method(model), figure(model, is_drawing), vertices(model)]
    } else {
        [reshape(model), space(model), probe(model)]
    };
    let status = if is_drawing {
        Tone::Plain.says("Click in the world to add each vertex. Press D to finish.")
    } else {
        status
    };
    let mut panel = Panel::new(status)
        .with([Part::Beginning, Part::Row(paste.with_undo_and_redo())])
        .with([ortho(model), viewport(model), window(model)].into_iter().chain(own).map(Part::Setup))
        .with([
            Part::OnPage(page.presets, presets(model)),
            Part::OnPage(for_methods, solutions(model)),
            Part::OnPage(rest.split_right(250.0, 0.0).1, vec![copy, presenting::button()]),
        ]);
    let stop_drawing =
        Widget::button("stop-drawing", "Stop drawing", Command::Gesture(Gesture::Switch(DRAW)));
    panel.parts.push(Part::Shortcut(stop_drawing.key(Key::Escape, "").enabled_if(is_drawing)));
    let count = model.viewports().len();
    let next = (count > 1).then(|| {
        let label = format!("Viewport {} of {count}", model.viewport_index + 1);
        Widget::button("study", label, LabStep::SelectViewport((model.viewport_index + 1) % count))
            .key('v', "Select the next viewport")
    });
    let fit = fitting.map(|step| {
        Widget::button("fit", "Fit to figure", step)
            .key('f', "Fit the view to the figure")
            .look_if(Look::Main, true)
    });
    for (pane, button) in [(&page.world, fit), (&page.window, next)] {
        let foot = pane.picture.shrunk(4.0).split_bottom(24.0, 0.0).1;
        panel.parts.extend(button.map(|button| Part::OnPage(foot.split_right(140.0, 0.0).1, vec![button])));
    }
    for field in panel
        .widgets()
        .filter(|widget| widget.tint.is_some() && highlighted.contains(&symbol_of(widget.id.0)))
    {
        field.look = Look::Current;
    }
    panel
}

/// The symbol that a field's name stands for.
pub fn symbol_of(field: &'static str) -> &'static str {
    field.trim_start_matches("probe ")
}

fn solutions(model: &Model) -> Vec<Widget> {
    let of_probe = Method::all().map(|each| {
        value(each.name(), LabStep::Solve(each), each == model.method && model.clipping.is_none())
    });

    let to_clipping =
        if model.has_shapes() { LabStep::Clip(ClipMethod::default()) } else { example(model, &LINE) };
    Choice::new("Solution", "", of_probe.chain([value("clipping", to_clipping, model.clipping.is_some())]))
        .widgets
}

/// The example figures, in tenths of the clipping window.
const LINE: [[i32; 2]; 2] = [[-2, 2], [9, 13]];
const POLYGON: [[i32; 2]; 4] = [[2, 2], [13, 4], [7, 12], [-2, 7]];

fn example(model: &Model, vertices: &[[i32; 2]]) -> LabStep {
    let [left, right, bottom, top] = ExactOrtho(&model.mapping.ortho).sorted_bounds();
    let tenths = ExactMapping {
        ortho: [0, 10, 0, 10].map(Exact::from),
        viewport: [left.clone(), bottom.clone(), right - left, top - bottom],
    };
    LabStep::Figure(vertices.iter().map(|vertex| tenths.to_window(vertex.map(Exact::from))).collect())
}

fn method(model: &Model) -> Choice {
    if model.shape().is_some_and(|shape| shape.len() > 2) {
        let only = value("Sutherland–Hodgman", LabStep::Clip(model.clip_method()), true);
        return Choice::new("Method", "For a polygon", [only]);
    }
    let chosen = model.clip_method();
    let labels = ClipMethod::all().zip(["Cohen–Sutherland", "Liang–Barsky"]);
    Choice::new(
        "Method",
        "For a line",
        labels.map(|(each, label)| value(label, LabStep::Clip(each), each == chosen)),
    )
}

fn figure(model: &Model, is_drawing: bool) -> Choice {
    let draw =
        Widget::button("draw", "Draw", Command::Gesture(Gesture::Switch(DRAW))).key('d', "Draw a figure");
    let given =
        [("House", LabStep::House), ("Line", example(model, &LINE)), ("Polygon", example(model, &POLYGON))];
    let buttons = given.map(|(label, step)| Widget::button(label, label, step));
    Choice::of(
        "Figure",
        "Drag its vertices",
        buttons.into_iter().chain([draw.look_if(Look::Current, is_drawing)]).collect(),
    )
}

fn vertices(model: &Model) -> Choice {
    let typed = model.shape().map(figure_text).filter(|words| words.len() <= 60).unwrap_or_default();
    Choice::of(
        "Vertices",
        "x,y pairs, with spaces between",
        vec![Widget {
            tint: color_of("x"),
            ..Widget::field("at", typed, |text| Ok(parse_figure(text)?.into()))
        }],
    )
}

fn value(name: &str, step: LabStep, is_chosen: bool) -> (String, Command, bool) {
    (capitalized(name), step.into(), is_chosen)
}

/// Makes a field for each number. `step` receives all the numbers, and the index of the one that was typed.
fn fields<const N: usize>(
    (title, note): (&'static str, &str),
    names: [&'static str; N],
    values: &[Exact; N],
    step: impl Fn([Exact; N], usize) -> Result<LabStep, Problem> + Clone + 'static,
) -> Choice {
    let field = |index: usize| {
        let (before, step) = (values.clone(), step.clone());
        let field = Widget::field(names[index], written(&values[index]), move |text| {
            let mut values = before.clone();
            values[index] = exact(text)?;
            Ok(step(values, index)?.into())
        });
        Widget { tint: color_of(symbol_of(names[index])), ..field }
    };
    Choice::of(title, note, (0..N).map(field).collect())
}

fn ortho(model: &Model) -> Choice {
    let before = model.mapping.ortho.clone();
    fields(
        ("gluOrtho2D", "The clipping window"),
        ORTHO_SYMBOLS,
        &model.mapping.ortho,
        move |mut bounds, typed| {
            // Changing 0, 600 to 600, 0 one field at a time would make the bounds equal, so they are swapped instead.
            let other_end = if typed % 2 == 0 { typed + 1 } else { typed - 1 };
            if bounds[typed] == bounds[other_end] {
                bounds[other_end] = before[typed].clone();
            }
            Ok(LabStep::Ortho(bounds))
        },
    )
}

fn viewport(model: &Model) -> Choice {
    let step = |place: [Exact; 4], _| Ok(LabStep::Viewport(place));
    fields(("glViewport", "Lower left corner and size"), VIEWPORT_SYMBOLS, &model.mapping.viewport, step)
}

fn window(model: &Model) -> Choice {
    let size = [model.window.width, model.window.height].map(Exact::from);
    let step = |[width, height]: [Exact; 2], _| {
        let side = |number: &Exact, what| whole_number(&written(number), what, 1..=MAX_SIDE);
        Ok(LabStep::Resize(WindowSize::new(side(&width, "the width")?, side(&height, "the height")?)))
    };
    fields(("Window", "Type, or drag the corner"), ["W", "H"], &size, step)
}

fn reshape(model: &Model) -> Choice {
    let note = match model.reshape {
        None => "Neither call changes",
        Some(Fit::Letterbox) => "The viewport keeps its shape",
        Some(Fit::Stretch) => "The viewport fills the window",
        Some(Fit::Crop) => "The clipping window shrinks",
        Some(Fit::Expand) => "The clipping window grows",
    };
    Choice::new(
        "On a resize",
        note,
        reshapes().map(|(name, fit)| value(name, LabStep::Reshape(fit), fit == model.reshape)),
    )
}

fn space(model: &Model) -> Choice {
    let values = Space::all()
        .map(|each| value(each.name(), LabStep::Probe(each, model.probe_in(each)), each == model.space));
    Choice::new("Probe", "The point to map", values)
}

fn probe(model: &Model) -> Choice {
    let space = model.space;
    let (caption, names) = match space {
        Space::World => (("World point", ""), ["probe x", "probe y"]),
        Space::Window => (("Window position", "From the lower left"), ["xs", "ys"]),
        Space::Mouse => (("Mouse position", "From the top left"), ["mx", "my"]),
    };
    fields(caption, names, &model.probe, move |place, _| Ok(LabStep::Probe(space, place)))
}

pub fn presets(model: &Model) -> Vec<Widget> {
    let button = |(preset, key): (&'static Preset, char)| {
        let &(name, ortho, viewport) = preset;
        let is_current = model.mapping.ortho == ortho.map(Exact::from)
            && model.mapping.viewport == viewport.map(Exact::from);
        Widget::button(name, capitalized(name).replace('-', " "), LabStep::Preset(preset))
            .key(key, "Choose a preset")
            .chosen_if(is_current)
    };
    PRESETS.iter().zip('1'..).map(button).collect()
}
