//! The accessibility tree: a flat list of everything on the screen, and the actions that a screen reader can use.

use glam::DVec2;

use super::layout::{Layout, Placed};
use super::snapshot::Snapshot;
use super::{key_list, screen};
use crate::app::proof::Verdict;
use crate::app::session::OpenGame;
use crate::framework::geometry::Rect;
use crate::framework::{AccessibleLabel, Id, Look, Part as PanelPart, Role, SheetPage, parts};

/// The id name shared by all clickable spots in a scene.
pub(super) const SPOT: &str = "spot";

pub struct Item {
    pub id: Id,
    pub part: Part,
    pub label: String,
    pub description: String,
    /// In pixels from the top left.
    pub bounds: Rect,
    pub has_focus: bool,
}

pub enum Part {
    Text {
        is_live: bool,
    },
    Button {
        is_enabled: bool,
    },
    /// A radio button.
    Option {
        is_chosen: bool,
    },
    /// The selection is `[anchor, caret]`, counted in characters.
    Field {
        value: String,
        selection: Option<[usize; 2]>,
    },
}

pub enum AccessibilityAction {
    Press,
    Focus,
    Enter(String),
}

impl Snapshot<'_> {
    /// Returns the items in reading order.
    pub fn accessibility_tree(&self) -> Vec<Item> {
        let layout = screen::layout(self);
        let mut items = Vec::new();
        let mut add = |name: &'static str, labels: Vec<AccessibleLabel>| {
            items.extend(
                labels
                    .into_iter()
                    .enumerate()
                    .map(|(index, label)| self.item_of_label(Id(name, index), label)),
            );
        };
        // Live labels stay in the tree while a sheet is open. Otherwise they would be read again when it closes.
        let labels = self.session.scene().map(|scene| scene.accessible_labels()).unwrap_or_default();
        let (spots, labels): (Vec<_>, Vec<_>) = labels.into_iter().partition(|label| label.spot.is_some());
        let (live, scene_labels) = labels.into_iter().partition(|label| label.is_live);
        add(
            "title",
            vec![AccessibleLabel::live(self.session.game().map_or("Menu", |game| game.descriptor.title))],
        );
        add("scene's news", live);
        add("live words", self.live_labels(&layout));
        match (self.sheet, self.session.game()) {
            (Some(SheetPage::Keys), _) => {
                let lines = key_list::columns(self, &layout).into_iter().flat_map(|(_, lines)| lines);
                add(
                    "keys",
                    lines.map(|(key, effect)| AccessibleLabel::plain(format!("{key}: {effect}"))).collect(),
                );
            }
            (Some(_), _) | (None, None) => {}
            (None, Some(_)) if self.inspector().is_some() => {
                // The first sentence changes with the selection, so it is read out.
                let label = |(index, text): (usize, &String)| AccessibleLabel {
                    is_live: index == 0,
                    ..AccessibleLabel::plain(text.clone())
                };
                add("inspector's words", layout.spoken.iter().enumerate().map(label).collect());
            }
            (None, Some(game)) => {
                if self.overlay.is_some() {
                    add("overlay's words", screen::overlay_labels(self));
                } else {
                    add("panel's words", panel_labels(game, &layout));
                }
                add("scene's words", scene_labels);
                add(SPOT, spots);
            }
        }
        items.extend(layout.placed.iter().map(|placed| self.item_of(placed, &layout)));
        items
    }

    /// Empty labels are included, so that each label keeps its id.
    fn live_labels(&self, layout: &Layout) -> Vec<AccessibleLabel> {
        let status = self.messages.notice.as_ref().unwrap_or(&layout.panel.status);
        let result = layout.panel.result().map(|card| {
            let remark =
                self.session.game().and_then(|game| screen::remark_on(game, card)).unwrap_or_default();
            let stars = card.stars.map(|count| format!(" {count} of 3 stars.")).unwrap_or_default();
            let goal_text =
                card.goal_text.as_ref().map(|goal_text| format!(". Goal: {goal_text}")).unwrap_or_default();
            format!("{}. {}{stars} {}{goal_text}", card.headline, card.line, remark.text)
        });
        let lesson = self.overlay.and_then(|overlay| overlay.mistake.lesson()).map(str::to_owned);
        let texts = [
            Some(status.text.clone()),
            result,
            self.messages.warning(),
            lesson,
            self.messages.shader_error.as_ref().map(ToString::to_string),
            self.verdict().map(Verdict::line),
        ];
        texts.map(|text| AccessibleLabel::live(text.unwrap_or_default().trim())).into()
    }

    fn item_of_label(&self, id: Id, AccessibleLabel { text, is_live, spot }: AccessibleLabel) -> Item {
        let (mut part, mut bounds, mut has_focus) =
            (Part::Text { is_live }, self.stage.window.viewport().to_rect(), false);
        if let Some(disc) = spot {
            let corner = |offset: f64| self.stage.drawn.to_mouse(disc.center + offset, self.stage.window);
            let is_pointed_at = self.pointer.in_world.is_some_and(|point| disc.contains(point));
            (part, bounds) =
                (Part::Button { is_enabled: true }, Rect::between(corner(-disc.radius), corner(disc.radius)));
            has_focus = is_pointed_at && self.pointer.mouse.is_none() && self.focus.focused.is_none();
        }
        Item { id, part, label: text, description: String::new(), bounds, has_focus }
    }

    fn item_of(&self, Placed { rect, widget }: &Placed, layout: &Layout) -> Item {
        let editor = self.focus.editor_of(widget.id);
        let part = match (&widget.role, editor) {
            (Role::Field(_), Some(editor)) => {
                Part::Field { value: editor.text(), selection: Some([editor.anchor, editor.caret]) }
            }
            (Role::Field(field), None) => Part::Field { value: field.value.clone(), selection: None },
            (Role::Button(_), _) if widget.is_option => {
                Part::Option { is_chosen: matches!(widget.look, Look::Lit | Look::Current) }
            }
            (Role::Button(_) | Role::Card(_), _) => Part::Button { is_enabled: widget.is_enabled },
        };
        let in_pixels = |corner: DVec2| layout.screen.to_mouse(corner, self.stage.window);
        Item {
            id: widget.id,
            part,
            label: widget.label.clone(),
            description: widget.description.clone(),
            bounds: Rect::between(in_pixels(rect.min), in_pixels(rect.max)),
            has_focus: editor.is_some()
                || (self.focus.focused == Some(widget.id) && self.focus.editor.is_none()),
        }
    }
}

fn panel_labels(game: &OpenGame, layout: &Layout) -> Vec<AccessibleLabel> {
    let panel = &layout.panel;
    let heading = parts!(&panel.parts, PanelPart::Heading(heading) => heading.text.clone());
    let scores =
        parts!(&panel.parts, PanelPart::Scoreboard(scoreboard) => scoreboard.labels.clone()).flatten();
    let help = panel.help().unwrap_or(game.descriptor.how_to_play).to_owned();
    heading.chain(scores).chain([help]).map(AccessibleLabel::plain).collect()
}
