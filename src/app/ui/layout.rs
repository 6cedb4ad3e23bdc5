//! The position of everything on the screen. The layout is recomputed from the window's size each time it is
//! needed, so drawing and hit testing always agree.

use glam::DVec2;

use super::snapshot::Snapshot;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::{ClampedFraction, Rect};
use crate::framework::script::{Arrow, Key};
use crate::framework::{Choice, Id, Panel, Part, Role, Widget, parts};
use crate::mapping::Mapping;

/// The gap between the widgets of a row.
const WIDGET_GAP: f64 = 4.0;
const MIN_FIELD_WIDTH: f64 = 90.0;
const LABEL_MARGINS: f64 = 12.0;
/// The heights of a choice's caption and values, as fractions of a plain choice's height.
const CAPTION: ClampedFraction = ClampedFraction { fraction: 0.34, min: 0.0, max: 20.0 };
const VALUES: ClampedFraction = ClampedFraction { fraction: 0.56, min: 0.0, max: 34.0 };
/// The heights of other choices, as multiples of a plain one's.
const WITH_PICTURES: f64 = 1.8;
const WITH_TWO_LINES: f64 = 1.55;

pub struct Layout {
    /// Maps screen units to the window.
    pub screen: Mapping,
    /// The mouse position, in screen units.
    pub mouse: Option<DVec2>,
    pub panel: Panel,
    /// The rectangles of the heading and the minimap.
    pub hud_rects: Vec<Rect>,
    /// The result card, the Options sheet and the list of moves, if they are visible.
    pub card: Option<Rect>,
    pub sheet: Option<Rect>,
    pub list: Option<Rect>,
    pub slider: Option<Slider>,
    /// The inspector's text, for a screen reader.
    pub spoken: Vec<String>,
    /// Everything that is drawn under the widgets, back to front.
    pub drawings: Vec<Box<Drawing>>,
    /// The visible widgets, in tab order.
    pub placed: Vec<Placed>,
    /// The widgets that have a keyboard shortcut, whether visible or not.
    pub keyed: Vec<Widget>,
}

type Drawing = dyn Fn(&mut Pen, &Snapshot);

/// The inspector's slider, whose values run from 0 to `last`.
#[derive(Clone, Copy)]
pub struct Slider {
    pub track: Rect,
    pub last: usize,
}

impl Slider {
    pub fn value_at(self, point: DVec2) -> usize {
        (((point.x - self.track.min.x) / self.track.width() * self.last as f64).round() as usize)
            .min(self.last)
    }
}

pub struct Placed {
    pub rect: Rect,
    pub widget: Widget,
}

impl Placed {
    /// A point where a click reaches this widget. A card's centre may be covered by buttons.
    pub fn target(&self) -> DVec2 {
        if matches!(self.widget.role, Role::Card(_)) { self.rect.at(0.2, 0.4) } else { self.rect.center() }
    }
}

/// An area that is divided up by taking strips from its top and bottom.
pub struct Stack(pub Rect);

impl Stack {
    pub fn take_top(&mut self, height: f64, gap: f64) -> Rect {
        let (strip, rest) = self.0.split_y(height, gap);
        self.0 = rest;
        strip
    }

    pub fn take_bottom(&mut self, height: f64, gap: f64) -> Rect {
        let (rest, strip) = self.0.split_bottom(height, gap);
        self.0 = rest;
        strip
    }
}

/// The width that a widget needs to show its label at full size. It is the same for all fields.
fn min_width(widget: &Widget) -> f64 {
    match widget.role {
        Role::Field(_) => MIN_FIELD_WIDTH,
        Role::Button(_) | Role::Card(_) => {
            TextStyle::new(14.0, theme::TEXT).width(&widget.label) + LABEL_MARGINS
        }
    }
}

/// The number of rows for a choice: two if its labels would be too small to read in one.
fn lines_of(choice: &Choice, width: f64) -> usize {
    let buttons = choice.widgets.iter().filter(|widget| matches!(widget.role, Role::Button(_)));
    let need: f64 = buttons.map(min_width).sum();
    if choice.widgets.len() > 3 && need > 1.5 * width { 2 } else { 1 }
}

/// A choice's height, as a multiple of a plain choice's height.
fn height_of(choice: &Choice, width: f64) -> f64 {
    if choice.widgets.iter().any(|widget| widget.picture.is_some()) {
        WITH_PICTURES
    } else if lines_of(choice, width) == 2 {
        WITH_TWO_LINES
    } else {
        1.0
    }
}

/// The pitch (the height of a plain choice) at which these choices fill the area.
pub fn pitch_for(choices: &[Choice], area: Rect) -> f64 {
    area.height() / choices.iter().map(|choice| height_of(choice, area.width())).sum::<f64>().max(1.0)
}

impl Layout {
    pub fn new(snapshot: &Snapshot) -> Self {
        let screen = snapshot.stage.split.screen;
        let mouse = snapshot.pointer.mouse.and_then(|mouse| screen.under(mouse, snapshot.stage.window));
        let (drawings, placed, keyed) = Default::default();
        Self {
            screen,
            mouse,
            panel: Panel::default(),
            hud_rects: Vec::new(),
            card: None,
            sheet: None,
            list: None,
            slider: None,
            spoken: Vec::new(),
            drawings,
            placed,
            keyed,
        }
    }

    pub fn draw(&mut self, drawing: impl Fn(&mut Pen, &Snapshot) + 'static) {
        self.drawings.push(Box::new(drawing));
    }

    pub fn label(&mut self, rect: Rect, text: impl ToString + 'static, style: TextStyle) {
        self.draw(move |pen, _| pen.label(rect, &text.to_string(), style));
    }

    pub fn paragraph(&mut self, rect: Rect, text: impl ToString + 'static, style: TextStyle) {
        self.draw(move |pen, _| pen.paragraph(rect, &text.to_string(), style));
    }

    /// Adds the title and note above a row of widgets. The note is omitted if it does not fit.
    pub fn caption(&mut self, rect: Rect, title: &'static str, note: &str) {
        let title_style = TextStyle::new((0.72 * rect.height()).max(12.0), theme::TEXT).bold();
        let (left, right) = rect.split_x(title_style.width(title), 8.0);
        self.label(left, title, title_style);
        let note_style = TextStyle::new(12.5, theme::MUTED).right();
        if note_style.fits(note, right.width()) {
            self.label(right, note.to_owned(), note_style);
        }
    }

    pub fn place(&mut self, rect: Rect, widget: Widget) {
        self.placed.push(Placed { rect, widget });
    }

    /// Places each choice's caption and values. `pitch` is the height of a plain choice.
    pub fn place_choices(&mut self, stack: &mut Stack, choices: &[Choice], pitch: f64) {
        for choice in choices {
            let width = stack.0.width();
            let extra = (height_of(choice, width) - 1.0) * pitch;
            let rect = stack.take_top(CAPTION.of(pitch), 0.0);
            let height = VALUES.of(pitch);
            let area = stack.take_top(height + extra, pitch - rect.height() - height);
            let lines = lines_of(choice, width);
            for (row, widgets) in
                area.rows(lines, 3.0).zip(choice.widgets.chunks(choice.widgets.len().div_ceil(lines)))
            {
                let described =
                    |widget: &Widget| widget.clone().described(format!("{}. {}", choice.title, choice.note));
                self.place_row(row, widgets.iter().map(described).collect());
            }
            self.caption(rect, choice.title, &choice.note);
        }
    }

    /// Places widgets side by side with equal widths. If space is short, longer labels get more width.
    pub fn place_row(&mut self, row: Rect, widgets: Vec<Widget>) {
        let needs: Vec<f64> = widgets.iter().map(min_width).collect();
        let is_short = needs.iter().any(|need| (need + WIDGET_GAP) * needs.len() as f64 > row.width());
        let weights = if is_short { needs } else { vec![1.0; needs.len()] };
        for (rect, widget) in row.weighted_columns(&weights, WIDGET_GAP).into_iter().zip(widgets) {
            self.place(rect, widget);
        }
    }

    /// The topmost widget under the mouse.
    pub fn hovered(&self) -> Option<Id> {
        let mouse = self.mouse?;
        self.placed.iter().rfind(|placed| placed.rect.contains(mouse)).map(|placed| placed.widget.id)
    }

    pub fn is_mouse_beside_sheet(&self) -> bool {
        self.sheet.zip(self.mouse).is_some_and(|(sheet, mouse)| !sheet.contains(mouse))
    }

    /// The back or forward button of the list of moves, if the mouse is over that list.
    pub fn widget_for_wheel(&self, is_upward: bool) -> Option<Id> {
        let list = parts!(&self.panel.parts, Part::Moves(list) => list).next()?;
        self.list?.contains(self.mouse?).then_some(if is_upward { list.back.id } else { list.forward.id })
    }

    pub fn find(&self, id: Id) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.widget.id == id)
    }

    pub fn widget(&self, id: Id) -> Option<&Widget> {
        self.find(id)
            .map(|placed| &placed.widget)
            .or_else(|| self.keyed.iter().find(|widget| widget.id == id))
    }

    pub fn widget_with_key(&self, key: Key) -> Option<Id> {
        self.keyed.iter().find(|widget| widget.is_enabled && widget.key == Some(key)).map(|widget| widget.id)
    }

    /// The next or previous enabled widget. The order wraps around.
    pub fn next_widget(&self, from: Option<Id>, is_forward: bool) -> Option<Id> {
        let mut order: Vec<_> = self.placed.iter().map(|placed| &placed.widget).collect();
        if !is_forward {
            order.reverse();
        }
        let passed = order.iter().position(|widget| Some(widget.id) == from).map_or(0, |index| index + 1);
        order.rotate_left(passed);
        order.into_iter().find(|widget| widget.is_enabled).map(|widget| widget.id)
    }

    /// The nearest widget that lies in an arrow's direction.
    pub fn widget_towards(&self, from: Option<Id>, arrow: Arrow) -> Option<Id> {
        let Some(start) = from.and_then(|id| self.find(id)) else { return self.next_widget(None, true) };
        let in_window = |placed: &Placed| self.screen.viewport_of(placed.rect).to_rect();
        let (start, direction) = (in_window(start), arrow.direction());
        let edge = start.center() + direction * start.size() / 2.0;
        let distance = |placed: &Placed| {
            let offset = in_window(placed).nearest(edge) - edge;
            let is_ahead =
                (in_window(placed).center() - edge).dot(direction) > 0.0 && offset.dot(direction) > 0.0;
            is_ahead.then(|| offset.dot(direction) + 3.0 * offset.perp_dot(direction).abs())
        };
        let ahead = self.placed.iter().filter_map(|placed| Some((placed.widget.id, distance(placed)?)));
        ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id).or(from)
    }
}
