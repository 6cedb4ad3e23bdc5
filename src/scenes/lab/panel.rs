//! The lab's fields and buttons.

use super::model::{
    Model, ORTHO, PRESET, PRESETS, RESHAPE, VIEWPORT, WINDOW, WORKING, probe_step, reshapes, spaced,
};
use super::page::LabPage;
use crate::lessons::Space;
use crate::lessons::exercise::Method;
use crate::lessons::fitting::aspect_ratios;
use crate::mapping::Fit;
use crate::mapping::exact::{Exact, nearest};
use crate::scenes::{Choice, Command, Panel, Step, Tone, Widget};
use crate::script::Key;
use crate::text::{Named, capitalized, exact, written};

pub fn describe(model: &Model, page: &LabPage) -> Panel {
    let paste =
        Widget::button("paste", "Paste a call", Command::Paste).key(Key::Ctrl('v'), "Paste OpenGL calls");
    let copy =
        Widget::button("copy", "Copy", Command::Copy("working")).key(Key::Ctrl('c'), "Copy the working");
    let methods =
        Method::all().map(|each| value(each.name(), WORKING.with(each.name()), each == model.method));
    let (for_methods, rest) =
        page.working_controls.split_x((page.working_controls.width() - 84.0).min(330.0), 10.0);
    Panel {
        status: Tone::Plain.says(remark(model)),
        is_beginning: true,
        setup: vec![ortho(model), viewport(model), window(model), reshape(model), space(model), probe(model)],
        rows: vec![paste.with_undo_and_redo()],
        on_page: vec![
            (page.presets, presets(model)),
            (for_methods, Choice::new("Working", "", methods).widgets),
            (rest.split_x(rest.width() - 150.0, 0.0).1, vec![copy]),
        ],
        ..Panel::default()
    }
}

/// What is special about this mapping.
fn remark(model: &Model) -> &'static str {
    let ([scale_x, scale_y], viewport) = (model.drawn().scale(), model.drawn().viewport());
    let window = model.window.viewport();
    let [of_world, of_viewport] =
        aspect_ratios(&model.mapping).map(|ratio| nearest(&ratio.unwrap_or_default()));
    if model.mapping.require_area().is_err() {
        "The viewport has no area: nothing is drawn, and there is no inverse."
    } else if viewport.intersection(window).require_area().is_err() {
        "The viewport is wholly outside the window, so nothing shows."
    } else if scale_x < 0.0 || scale_y < 0.0 {
        "A minimum is above its maximum, so the picture is mirrored."
    } else if window.to_rect().union(viewport.to_rect()) != window.to_rect() {
        "The viewport is partly outside the window: the picture is cropped, not squeezed."
    } else if of_world == of_viewport {
        "The aspect ratios are equal, so circles stay round."
    } else if (of_world / of_viewport - 1.0).abs() < 0.01 {
        "The aspect ratios are all but equal, so circles look round."
    } else {
        "The aspect ratios differ, so circles become ellipses."
    }
}

fn value(name: &str, step: Step, is_chosen: bool) -> (String, Command, bool) {
    (capitalized(name), step.into(), is_chosen)
}

/// A field for each of some numbers. `step` gets them all, and the index of the one that was typed.
fn fields<const N: usize>(
    (title, note): (&'static str, &str),
    names: [&'static str; N],
    values: &[Exact; N],
    step: impl Fn([Exact; N], usize) -> Step + Clone + 'static,
) -> Choice {
    let field = |index: usize| {
        let (before, step) = (values.clone(), step.clone());
        Widget::field(names[index], written(&values[index]), move |text| {
            let mut values = before.clone();
            values[index] = exact(text)?;
            Ok(step(values, index).into())
        })
    };
    Choice::of(title, note, (0..N).map(field).collect())
}

fn ortho(model: &Model) -> Choice {
    let before = model.mapping.ortho.clone();
    let names = ["x_min", "x_max", "y_min", "y_max"];
    fields(("glOrtho2D", "The clipping rectangle"), names, &model.mapping.ortho, move |mut bounds, typed| {
        // On the way from 0, 600 to 600, 0 both ends would be equal. So they change places.
        let other_end = if typed % 2 == 0 { typed + 1 } else { typed - 1 };
        if bounds[typed] == bounds[other_end] {
            bounds[other_end] = before[typed].clone();
        }
        ORTHO.with(spaced(&bounds))
    })
}

fn viewport(model: &Model) -> Choice {
    let step = |place: [Exact; 4], _| VIEWPORT.with(spaced(&place));
    fields(("glViewport", "Lower left corner and size"), ["u", "v", "w", "h"], &model.mapping.viewport, step)
}

fn window(model: &Model) -> Choice {
    let size = [model.window.width, model.window.height].map(Exact::from);
    let step =
        |[width, height]: [Exact; 2], _| WINDOW.with(format!("{}x{}", written(&width), written(&height)));
    fields(("Window", "Or drag its corner"), ["W", "H"], &size, step)
}

fn reshape(model: &Model) -> Choice {
    let note = match model.reshape {
        None => "The calls stay as they are",
        Some(Fit::Letterbox) => "The viewport keeps its shape",
        Some(Fit::Stretch) => "The viewport fills the window",
        Some(Fit::Crop) => "The range is narrowed to fit",
        Some(Fit::Expand) => "The range is widened to fit",
    };
    Choice::new(
        "On a resize",
        note,
        reshapes().map(|(name, fit)| value(name, RESHAPE.with(name), fit == model.reshape)),
    )
}

fn space(model: &Model) -> Choice {
    let values = Space::all()
        .map(|each| value(each.name(), probe_step(each, &model.probe_in(each)), each == model.space));
    Choice::new("Probe", "Where the working starts", values)
}

fn probe(model: &Model) -> Choice {
    let space = model.space;
    let (caption, names) = match space {
        Space::World => (("World point", ""), ["probe x", "probe y"]),
        Space::Window => (("Window position", "From the lower left"), ["xs", "ys"]),
        Space::Mouse => (("Mouse position", "From the top left"), ["mx", "my"]),
    };
    fields(caption, names, &model.probe, move |place, _| probe_step(space, &place))
}

fn presets(model: &Model) -> Vec<Widget> {
    let button = |((name, ortho, viewport), key): ((&'static str, [i32; 4], [i32; 4]), char)| {
        let is_present = model.mapping.ortho == ortho.map(Exact::from)
            && model.mapping.viewport == viewport.map(Exact::from);
        Widget::button(name, capitalized(name).replace('-', " "), PRESET.with(name))
            .key(key, "The presets")
            .chosen_if(is_present)
    };
    PRESETS.into_iter().zip('1'..).map(button).collect()
}
