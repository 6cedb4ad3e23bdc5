//! Where everything lies on the screen. It is worked out afresh from the window's size whenever it
//! is needed, so drawing and clicking can never disagree.

pub mod cards;
mod overlay;
mod panel;
mod result;
mod sheet;

use glam::DVec2;

pub use self::overlay::OverlayPlaces;
pub use self::result::PlacedCard;
use self::sheet::SheetPlaces;
use super::commands::Command;
use super::{Shell, view_controls, widgets};
use crate::geometry::Rect;
use crate::mapping::{Mapping, WindowSize};
use crate::scenes::{Choice, Id, Panel, Role, Widget};
use crate::script::{Arrow, Key};

pub struct Layout {
    pub window: WindowSize,
    /// From units to the window.
    pub screen: Mapping,
    /// From the scene's world to the window.
    pub stage: Mapping,
    /// The same, but for a mistake.
    pub intended_stage: Mapping,
    /// The panel's words. Its controls have gone into the two lists below.
    pub panel: Panel,
    pub places: Places,
    pub card: Option<PlacedCard>,
    pub captions: Vec<Caption>,
    /// The widgets that show, in the order of Tab.
    pub placed: Vec<Placed>,
    /// The widgets that have a key, whether they show or not.
    pub keyed: Vec<Widget<Command>>,
}

pub struct Placed {
    pub rect: Rect,
    pub widget: Widget<Command>,
}

impl Placed {
    /// A sure place to press it. A card may have buttons over its middle.
    pub fn target(&self) -> DVec2 {
        if matches!(self.widget.role, Role::Card(_)) { self.rect.at(0.2, 0.4) } else { self.rect.center() }
    }
}

/// The parts of the panel that are not widgets.
#[derive(Default)]
pub struct Places {
    pub title: Rect,
    /// For the figures or the plates.
    pub standing: Option<Rect>,
    pub status: Option<Rect>,
    pub warning: Option<Rect>,
    pub help: Option<Rect>,
    pub list: Option<ListPlace>,
    /// For how far each goal has come.
    pub goals: Vec<(Rect, (u32, u32))>,
    pub detail: Rect,
    pub overlay: Option<OverlayPlaces>,
    pub sheet: Option<SheetPlaces>,
}

/// The words over a row of widgets.
pub struct Caption {
    pub rect: Rect,
    pub title: &'static str,
    pub note: String,
}

/// Room that is given out in strips, from its top and its bottom.
struct Stack(Rect);

impl Stack {
    fn take_top(&mut self, height: f64, gap: f64) -> Rect {
        let (strip, rest) = self.0.split_y(height, gap);
        self.0 = rest;
        strip
    }

    fn take_bottom(&mut self, height: f64, gap: f64) -> Rect {
        let (rest, strip) = self.0.split_y(self.0.height() - height - gap, gap);
        self.0 = rest;
        strip
    }
}

/// Two, if in one the buttons' labels would be too small to read.
fn lines_of(choice: &Choice<Command>, width: f64) -> usize {
    let buttons = choice.widgets.iter().filter(|widget| matches!(widget.role, Role::Button(_)));
    let need: f64 = buttons.map(widgets::least_width).sum();
    if choice.widgets.len() > 3 && need > 1.5 * width { 2 } else { 1 }
}

/// As a multiple of a plain one's.
fn height_of(choice: &Choice<Command>, width: f64) -> f64 {
    if choice.widgets.iter().any(|widget| widget.picture.is_some()) {
        1.8
    } else if lines_of(choice, width) == 2 {
        1.55
    } else {
        1.0
    }
}

/// The height of a plain one, if all of them are to fill some room.
fn pitch_for(choices: &[Choice<Command>], room: Rect) -> f64 {
    room.height() / choices.iter().map(|choice| height_of(choice, room.width())).sum::<f64>().max(1.0)
}

/// The list of moves, and the widgets that step through it.
pub struct ListPlace {
    pub rect: Rect,
    pub back: Id,
    pub forward: Id,
}

impl Layout {
    pub fn of(shell: &Shell) -> Self {
        let mut layout = Self::under_sheet(shell);
        if let Some(page) = shell.sheet {
            sheet::place(&mut layout, shell, page);
        }
        layout
    }

    /// As it is with the Options sheet closed.
    pub fn under_sheet(shell: &Shell) -> Self {
        let split = shell.split();
        let mut layout = Self {
            window: shell.size,
            screen: split.screen,
            stage: shell.stage(),
            intended_stage: shell.intended_stage(),
            panel: Panel::default(),
            places: Places::default(),
            card: None,
            captions: Vec::new(),
            placed: Vec::new(),
            keyed: view_controls::keys(shell),
        };
        match shell.arcade.game() {
            Some(game) => panel::place(&mut layout, shell, game, &split),
            None => cards::place(&mut layout, &shell.arcade),
        }
        layout
    }

    fn place(&mut self, rect: Rect, widget: Widget<Command>) {
        self.placed.push(Placed { rect, widget });
    }

    /// Each has its caption and its values. `pitch` is the height of a plain one.
    fn place_choices(&mut self, stack: &mut Stack, choices: Vec<Choice<Command>>, pitch: f64) {
        for choice in choices {
            let width = stack.0.width();
            let extra = (height_of(&choice, width) - 1.0) * pitch;
            let rect = stack.take_top((0.34 * pitch).min(20.0), 0.0);
            let height = (0.56 * pitch).min(34.0);
            let room = stack.take_top(height + extra, pitch - rect.height() - height);
            let lines = lines_of(&choice, width);
            for (row, widgets) in
                room.rows(lines, 3.0).zip(choice.widgets.chunks(choice.widgets.len().div_ceil(lines)))
            {
                self.place_row(row, widgets.to_vec());
            }
            self.captions.push(Caption { rect, title: choice.title, note: choice.note });
        }
    }

    /// Side by side, and equally wide unless room is short: then a longer label gets more of it.
    fn place_row(&mut self, row: Rect, widgets: Vec<Widget<Command>>) {
        let needs: Vec<f64> = widgets.iter().map(widgets::least_width).collect();
        let is_short = needs.iter().any(|need| (need + 4.0) * needs.len() as f64 > row.width());
        let weights = if is_short { needs } else { vec![1.0; needs.len()] };
        for (rect, widget) in row.shares(&weights, 4.0).into_iter().zip(widgets) {
            self.place(rect, widget);
        }
    }

    pub fn find(&self, id: Id) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.widget.id == id)
    }

    pub fn widget(&self, id: Id) -> Option<&Widget<Command>> {
        self.find(id)
            .map(|placed| &placed.widget)
            .or_else(|| self.keyed.iter().find(|widget| widget.id == id))
    }

    pub fn widget_with_key(&self, key: Key) -> Option<Id> {
        self.keyed.iter().find(|widget| widget.is_enabled && widget.key == Some(key)).map(|widget| widget.id)
    }

    /// The enabled widget after or before this one, going round.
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
        let (start, way) = (in_window(start), arrow.direction());
        let edge = start.center() + way * start.size() / 2.0;
        let distance = |placed: &Placed| {
            let offset = in_window(placed).nearest(edge) - edge;
            let is_ahead = (in_window(placed).center() - edge).dot(way) > 0.0 && offset.dot(way) > 0.0;
            is_ahead.then(|| offset.dot(way) + 3.0 * offset.perp_dot(way).abs())
        };
        let ahead = self.placed.iter().filter_map(|placed| Some((placed.widget.id, distance(placed)?)));
        ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id).or(from)
    }
}
