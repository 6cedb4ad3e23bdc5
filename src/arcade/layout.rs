//! Where everything lies in the window. It is worked out afresh from the window's size whenever it
//! is needed, so drawing and clicking can never disagree.
//!
//! Lengths are in *units*, with y down: about a pixel each at 1280x720, and more in a larger window.

use glam::{DVec2, dvec2};

use super::{Arcade, OpenGame, controls, menu};
use crate::draw::{page_mapping, screen_mapping};
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::scenes::{Button, Kind, MoveList, Panel, View};
use crate::script::Arrow;

/// The width of the wooden frame round a game.
pub const FRAME: f64 = 13.0;
const GAP: f64 = 6.0;
const TITLE: f64 = 30.0;
const STATUS: f64 = 56.0;
const FIGURES: f64 = 42.0;
const HELP: f64 = 52.0;
const LIST_ROW: f64 = 25.0;
/// The fewest units that the panel and the stage need, side by side and one above the other.
const SMALLEST_WIDE: DVec2 = dvec2(610.0, 455.0);
const SMALLEST_TALL: DVec2 = dvec2(520.0, 680.0);

pub struct Placed {
    pub rect: Rect,
    pub button: Button,
}

/// The parts of the panel that are not buttons.
#[derive(Default)]
pub struct Places {
    pub title: Rect,
    pub status: Rect,
    pub figures: Rect,
    pub help: Option<Rect>,
    pub list: Option<Rect>,
    pub detail: Rect,
}

pub struct Layout {
    pub window: WindowSize,
    /// From units to the window.
    pub screen: Mapping,
    /// From the scene's world to the window.
    pub stage: Mapping,
    pub panel: Panel,
    pub places: Places,
    pub buttons: Vec<Placed>,
}

/// The window divided between the stage and the panel.
struct Split {
    screen: Mapping,
    stage: Rect,
    panel: Rect,
    is_tall: bool,
}

impl Arcade {
    pub(super) fn layout(&self) -> Layout {
        let split = self.split();
        let mut layout = Layout {
            window: self.size,
            screen: split.screen,
            stage: self.stage(&split),
            panel: Panel::default(),
            places: Places::default(),
            buttons: Vec::new(),
        };
        match &self.game {
            Some(game) => layout.place_panel(game, self.panel(game, self.view(0.0)), &split),
            None => menu::place_cards(self, &mut layout),
        }
        layout
    }

    /// The point of the scene's world that shows under the mouse.
    pub(super) fn picked(&self) -> Option<DVec2> {
        self.stage(&self.split()).pick(self.mouse.filter(|_| self.mouse != self.opening_mouse)?, self.size)
    }

    pub(super) fn view(&self, blend: f64) -> View {
        let world = if self.is_page() { self.stage(&self.split()).ortho().to_rect() } else { WORLD };
        View { world, pointer: self.pointer, blend }
    }

    fn split(&self) -> Split {
        let pixels = self.size.viewport().to_rect().size();
        let is_tall = pixels.y > 1.05 * pixels.x;
        let (smallest, usual) = if is_tall {
            (SMALLEST_TALL, dvec2(640.0, 1000.0))
        } else {
            (SMALLEST_WIDE, dvec2(1100.0, 720.0))
        };
        // As large as the display asks or the window invites, but never too large to fit.
        let unit = self.scale.max((pixels / usual).min_element()).min((pixels / smallest).min_element());
        let screen = screen_mapping(self.size, unit.max(0.01));

        let page = screen.ortho().to_rect();
        let margin = (0.022 * page.size().min_element()).min(16.0);
        let page = page.shrunk(margin);
        let (stage, panel) = if is_tall {
            page.split_y(page.height() - (0.33 * page.height()).clamp(250.0, 330.0) - margin, margin)
        } else {
            page.split_x(page.width() - (0.3 * page.width()).clamp(236.0, 330.0) - margin, margin)
        };
        let panel = Rect::around(panel.center(), panel.size().min(dvec2(760.0, 800.0)));
        Split { screen, stage, panel, is_tall }
    }

    fn stage(&self, split: &Split) -> Mapping {
        match self.game.as_ref().map(|game| game.listing.kind) {
            None => split.screen,
            Some(Kind::Page) => {
                let viewport = split.screen.viewport_of(split.stage).whole_pixels();
                page_mapping(split.screen.rect_of(viewport).size(), viewport)
            }
            Some(_) => self
                .settings
                .fit
                .mapping(Ortho::showing(WORLD), split.screen.viewport_of(split.stage.shrunk(FRAME))),
        }
    }
}

impl Layout {
    fn place_panel(&mut self, game: &OpenGame, panel: Panel, split: &Split) {
        let (words, controls) = match split.is_tall {
            true => split.panel.split_x((split.panel.width() - 16.0) / 2.0, 16.0),
            false => (split.panel, split.panel),
        };
        let (title, rest) = words.split_y(TITLE, GAP);
        let (status, rest) = rest.split_y(STATUS, GAP);
        let (figures, rest) =
            if panel.figures.is_empty() { (Rect::default(), rest) } else { rest.split_y(FIGURES, GAP) };
        let (help, rest) = rest.split_y(HELP, GAP);

        // The buttons stand at the bottom, and are as high as they can be up to a point.
        let room = if split.is_tall { controls } else { rest };
        let rows = panel.rows.len();
        let height = room.height().min(rows as f64 * 41.0 - GAP);
        let (spare, controls) = room.split_y(room.height() - height - GAP, GAP);
        let (spare, controls) =
            if height + GAP > room.height() { (Rect::default(), room) } else { (spare, controls) };
        for (row, buttons) in
            controls.rows(rows, (height / rows as f64 - 25.0).clamp(3.0, GAP)).zip(&panel.rows)
        {
            self.buttons.extend(
                row.columns(buttons.len(), GAP)
                    .zip(buttons.iter().cloned())
                    .map(|(rect, button)| Placed { rect, button }),
            );
        }

        let (title, seed) = title.split_x(title.width() * 0.56, GAP);
        if game.listing.kind != Kind::Page {
            self.buttons.push(Placed { rect: seed.shrunk(2.0), button: controls::seed_field(game.seed) });
        }
        let mut detail = if split.is_tall && rest.height() >= spare.height() { rest } else { spare };
        let mut help = Some(help);
        if let Some((offer, place)) = panel.offer.clone().and_then(|offer| Some((offer, help.take()?))) {
            self.buttons.push(Placed {
                rect: Rect::around(place.center(), place.size().with_y(32.0)),
                button: offer,
            });
        } else if detail.height() < HELP && game.is_under_way() && panel.wants_room {
            // In a small window the help has done its job by now, and makes way.
            detail = help.take().unwrap_or_default();
            detail.max.y += if split.is_tall { 0.0 } else { spare.height() };
        }
        self.places = Places { title, status, figures, help, detail, list: None };
        if let Some(list) = panel.moves.as_ref().filter(|_| detail.height() >= LIST_ROW + 8.0) {
            self.place_moves(list, detail);
        }
        self.panel = panel;
    }

    /// Two columns of moves between two arrows, scrolled to keep the present one in sight.
    fn place_moves(&mut self, list: &MoveList, room: Rect) {
        let (back, rest) = room.split_x(30.0, GAP);
        let (middle, forward) = rest.split_x(rest.width() - 30.0 - GAP, GAP);
        self.buttons.extend(
            [(back, &list.back), (forward, &list.forward)]
                .map(|(rect, button)| Placed { rect, button: button.clone() }),
        );
        self.places.list = Some(middle);

        let middle = middle.shrunk(4.0);
        let rows = (middle.height() / LIST_ROW) as usize;
        let first_row =
            (list.played.div_ceil(2) + (rows - 1) / 2).min(list.moves.len().div_ceil(2)).saturating_sub(rows);
        let cells =
            middle.split_y(rows as f64 * LIST_ROW, 0.0).0.rows(rows, 1.0).flat_map(|row| row.columns(2, 2.0));
        self.buttons.extend(
            cells
                .zip(list.moves.iter().skip(2 * first_row).cloned())
                .map(|(rect, button)| Placed { rect, button }),
        );
    }

    pub fn is_over_list(&self, mouse: Option<DVec2>) -> bool {
        let place = mouse.and_then(|mouse| self.screen.pick(mouse, self.window));
        self.places.list.zip(place).is_some_and(|(list, place)| list.contains(place))
    }

    /// The topmost button under the mouse.
    pub fn button_at(&self, mouse: DVec2) -> Option<usize> {
        let place = self.screen.pick(mouse, self.window)?;
        self.buttons.iter().rposition(|placed| placed.rect.contains(place))
    }

    /// The enabled button after or before this one, going round.
    pub fn next_button(&self, from: Option<usize>, is_forward: bool) -> Option<usize> {
        let count = self.buttons.len();
        let from = from.unwrap_or(if is_forward { count - 1 } else { 0 });
        let mut order =
            (1..=count).map(|steps| (from + if is_forward { steps } else { count - steps }) % count);
        order.find(|&index| self.buttons[index].button.is_enabled)
    }

    /// The nearest button that lies in an arrow's direction.
    pub fn button_towards(&self, from: Option<usize>, arrow: Arrow) -> Option<usize> {
        let Some(start) = from.and_then(|from| self.buttons.get(from)) else { return Some(0) };
        let place = |placed: &Placed| DVec2::from(self.screen.to_window(placed.rect.center().into()));
        let offsets = self.buttons.iter().map(|placed| place(placed) - place(start)).enumerate();
        let ahead = offsets.filter(|(_, offset)| offset.normalize_or_zero().dot(arrow.direction()) > 0.75);
        ahead.min_by(|a, b| a.1.length().total_cmp(&b.1.length())).map(|(index, _)| index).or(from)
    }
}
