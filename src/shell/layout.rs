//! Where everything lies on the screen. It is worked out afresh from the window's size whenever it
//! is needed, so drawing and clicking can never disagree.

pub mod cards;
mod overlay;
mod panel;

use glam::DVec2;

pub use self::overlay::OverlayPlaces;
use super::Shell;
use super::commands::Command;
use crate::geometry::Rect;
use crate::mapping::{Mapping, WindowSize};
use crate::scenes::{Id, Panel, Widget};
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
    /// The widgets that show, in the order of Tab.
    pub placed: Vec<Placed>,
    /// The widgets that have a key, whether they show or not.
    keyed: Vec<Widget<Command>>,
}

pub struct Placed {
    pub rect: Rect,
    pub widget: Widget<Command>,
}

/// The parts of the panel that are not widgets.
#[derive(Default)]
pub struct Places {
    pub title: Rect,
    pub status: Rect,
    pub figures: Rect,
    pub help: Option<Rect>,
    pub list: Option<ListPlace>,
    pub detail: Rect,
    pub overlay: Option<OverlayPlaces>,
}

/// The list of moves, and the widgets that step through it.
pub struct ListPlace {
    pub rect: Rect,
    pub back: Id,
    pub forward: Id,
}

impl Layout {
    pub fn of(shell: &Shell) -> Self {
        let split = shell.split();
        let mut layout = Self {
            window: shell.size,
            screen: split.screen,
            stage: shell.stage(),
            intended_stage: shell.intended_stage(),
            panel: Panel::default(),
            places: Places::default(),
            placed: Vec::new(),
            keyed: Vec::new(),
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
        let in_window = |placed: &Placed| DVec2::from(self.screen.to_window(placed.rect.center().into()));
        let offsets =
            self.placed.iter().map(|placed| (placed.widget.id, in_window(placed) - in_window(start)));
        let ahead = offsets.filter(|(_, offset)| offset.normalize_or_zero().dot(arrow.direction()) > 0.75);
        ahead.min_by(|a, b| a.1.length().total_cmp(&b.1.length())).map(|(id, _)| id).or(from)
    }
}
