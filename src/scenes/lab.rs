//! The Viewport Lab: a mapping to take apart, with the world on one side and a model window on the
//! other.

mod drag;
mod figure;
mod picture;
mod sheet;

use glam::{DVec2, dvec2};
use serde_json::value::RawValue;

use self::drag::Drag;
use self::sheet::{Framing, Sheet};
use super::{
    Control, Events, Fact, Kind, Listing, Look, Nudge, Panel, Request, Scene, Step, Tone, Verb, View, json,
};
use crate::draw::Pen;
use crate::mapping::{Mapping, Ortho, Viewport, WindowSize};
use crate::script::{self, spaced};
use crate::text::{Problem, Shortest, number, problem, rounded};

pub const LISTING: Listing = Listing {
    name: "viewport-lab",
    title: "Viewport Lab",
    tagline: "See how the mapping works",
    how_to_play: "Drag a corner, an edge, a whole rectangle or the pink probe, on either side. Or click a number and type.",
    kind: Kind::Page,
    settings: None,
    actions: &[],
    verbs: &[ORTHO, VIEWPORT, PROBE],
    keys: &[("Arrows", "Move the probe"), ("Shift arrows", "Move it a little"), ("1 to 6", "The presets")],
    records: |_| None,
    open: |_, _| Box::new(Lab::new(false)),
    showcase: || Box::new(Lab::new(true)),
};

const ORTHO: Verb = Verb { word: "ortho", replaces_last: true };
const VIEWPORT: Verb = Verb { word: "viewport", replaces_last: true };
const PROBE: Verb = Verb { word: "probe", replaces_last: true };

/// The model window.
const WINDOW: WindowSize = WindowSize::new(800, 600);
/// The shaders' `f32` cannot draw much beyond these. The `map` command has no such limit.
const LARGEST: f64 = 1e9;
const SHORTEST_RANGE: f64 = 1e-6;

/// A name, the arguments of `glOrtho2D`, and those of `glViewport`.
type Preset = (&'static str, [f64; 4], [f64; 4]);
const FIRST: Preset = ("", [100.0, 700.0, 100.0, 500.0], [100.0, 150.0, 450.0, 300.0]);
const PRESETS: [Preset; 6] = [
    ("Identity", [0.0, 800.0, 0.0, 600.0], [0.0, 0.0, 800.0, 600.0]),
    ("Zoom", [200.0, 600.0, 200.0, 500.0], [0.0, 0.0, 800.0, 600.0]),
    ("Offset", [0.0, 800.0, 0.0, 600.0], [350.0, 250.0, 400.0, 300.0]),
    ("Stretch", [0.0, 800.0, 0.0, 600.0], [0.0, 175.0, 800.0, 250.0]),
    ("Y down", [0.0, 800.0, 600.0, 0.0], [0.0, 0.0, 800.0, 600.0]),
    ("Outside", [0.0, 800.0, 0.0, 600.0], [350.0, -130.0, 640.0, 480.0]),
];

fn mapping_of((_, bounds, place): Preset) -> Mapping {
    Mapping::new(
        Ortho::from_array(bounds).expect("a preset is valid"),
        Viewport::from_array(place).expect("a preset is valid"),
    )
}

struct Lab {
    mapping: Mapping,
    probe: DVec2,
    drag: Option<Drag>,
    is_changed: bool,
    /// The menu's card has no room for the working.
    is_card: bool,
}

impl Lab {
    fn new(is_card: bool) -> Self {
        Self {
            mapping: mapping_of(FIRST),
            probe: dvec2(340.0, 400.0),
            drag: None,
            is_changed: false,
            is_card,
        }
    }

    fn mapped(&self) -> DVec2 {
        self.mapping.to_window(self.probe.into()).into()
    }

    /// During a drag the two views hold still, or the handle would run from the pointer.
    fn framing(&self) -> Framing {
        self.drag.as_ref().map_or_else(|| Framing::of(self), |drag| drag.framing)
    }

    /// What is special about this mapping.
    fn remark(&self) -> &'static str {
        let [scale_x, scale_y] = self.mapping.scale();
        let viewport = self.mapping.viewport();
        if scale_x == 0.0 || scale_y == 0.0 {
            "The viewport has no area: nothing is drawn, and there is no inverse."
        } else if !self.mapping.ortho().contains(self.probe.into()) {
            "The probe is outside the clipping rectangle, so it maps outside the viewport and is not drawn."
        } else if viewport.intersection(WINDOW.viewport()).to_rect().size().min_element() == 0.0 {
            "The viewport is wholly outside the window, so nothing shows."
        } else if scale_x < 0.0 || scale_y < 0.0 {
            "A minimum is above its maximum, so the picture is mirrored."
        } else if WINDOW.viewport().to_rect().union(viewport.to_rect()) != WINDOW.viewport().to_rect() {
            "The viewport is partly outside the window: the picture is cropped, not squeezed."
        } else if (scale_x / scale_y - 1.0).abs() > 0.005 {
            "The two rectangles differ in shape, so circles become ellipses."
        } else {
            "The two rectangles have the same shape, so circles stay round."
        }
    }
}

/// A field for each of some numbers, which together make one step.
fn fields<const N: usize>(verb: Verb, names: [&'static str; N], values: [f64; N]) -> [Control; N] {
    std::array::from_fn(|index| {
        Control::field(names[index], Shortest(values[index]), move |text| {
            let mut values = values;
            values[index] = number(text)?;
            require_drawable(&values)?;
            Ok(Request::Steps(vec![verb.with(spaced(&values))]))
        })
    })
}

fn require_drawable(numbers: &[f64]) -> Result<(), Problem> {
    match numbers.iter().find(|number| number.is_nan() || number.abs() > LARGEST) {
        Some(&number) => Err(problem!("the lab draws numbers from -1e9 to 1e9, not {}", Shortest(number))),
        None => Ok(()),
    }
}

impl Scene for Lab {
    fn allows(&self, step: &Step) -> bool {
        matches!(step, Step::Phrase(..))
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        match step {
            Step::Phrase(ORTHO, text) => {
                let ortho = script::ortho(text)?;
                require_drawable(&ortho.to_array())?;
                if ortho.to_rect().size().min_element() < SHORTEST_RANGE {
                    return Err(problem!(
                        "the lab draws ranges down to {SHORTEST_RANGE}: move the bounds further apart"
                    ));
                }
                self.mapping = Mapping::new(ortho, self.mapping.viewport());
            }
            Step::Phrase(VIEWPORT, text) => {
                let viewport = script::viewport(text)?;
                require_drawable(&viewport.to_array())?;
                self.mapping = Mapping::new(self.mapping.ortho(), viewport);
            }
            Step::Phrase(PROBE, text) => {
                let probe = script::point(text)?;
                require_drawable(&probe.to_array())?;
                self.probe = probe;
            }
            _ => return Ok(()),
        }
        self.is_changed = true;
        events.note(Fact::Arranged);
        Ok(())
    }

    fn grab(&mut self, view: View) {
        let sheet = Sheet::new(self, view.world);
        self.drag = view.pointer.and_then(|pointer| Drag::begin(self, &sheet, pointer));
    }

    fn drag(&self, view: View) -> Option<Step> {
        self.drag.as_ref()?.step(&Sheet::new(self, view.world), view.pointer?)
    }

    fn let_go(&mut self) {
        self.drag = None;
    }

    fn arrow(&self, direction: DVec2, is_fine: bool, _: View) -> Option<Nudge> {
        let grain = drag::grain(self.framing().world);
        let probe = drag::snapped(self.probe + direction * grain * if is_fine { 1.0 } else { 10.0 }, grain);
        Some(Nudge::Step(PROBE.with(spaced(&probe.to_array()))))
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, view);
    }

    fn panel(&self, _: View) -> Panel {
        let bounds = fields(ORTHO, ["x_min", "x_max", "y_min", "y_max"], self.mapping.ortho().to_array());
        let place = fields(VIEWPORT, ["u", "v", "w", "h"], self.mapping.viewport().to_array());
        let probe = fields(PROBE, ["probe x", "probe y"], self.probe.into());
        let presets: Vec<Control> = (PRESETS.into_iter().zip('1'..))
            .map(|(preset @ (name, bounds, place), key)| {
                let steps = vec![ORTHO.with(spaced(&bounds)), VIEWPORT.with(spaced(&place))];
                let is_present = mapping_of(preset) == self.mapping;
                Control::button(name, name, Request::Steps(steps)).key(key).look_if(Look::Lit, is_present)
            })
            .collect();
        let rows = bounds.chunks(2).chain(place.chunks(2)).chain([&probe[..]]).chain(presets.chunks(3));
        Panel {
            status: Tone::Plain.says(self.remark()),
            is_beginning: true,
            rows: rows.map(<[Control]>::to_vec).collect(),
            ..Panel::default()
        }
    }

    fn state(&self) -> Box<RawValue> {
        json(&serde_json::json!({
            "ortho": self.mapping.ortho().to_array(),
            "viewport": self.mapping.viewport().to_array(),
            "probe": self.probe.to_array(),
            "mapped": self.mapped().to_array(),
        }))
    }

    fn summary(&self) -> String {
        let [ortho, viewport] = [self.mapping.ortho().to_array(), self.mapping.viewport().to_array()]
            .map(|numbers| numbers.map(|number| rounded(number, 2)).join(", "));
        format!("({ortho}) in ({viewport})")
    }

    fn has_progress(&self) -> bool {
        self.is_changed
    }

    fn is_over(&self) -> bool {
        false
    }
}
