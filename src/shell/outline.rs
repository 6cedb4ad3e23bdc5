//! All that is on the screen, as a list for a screen reader, and what a reader may ask of each item.

use glam::DVec2;

use super::layout::{Layout, Placed};
use super::sheet::{Page, keys};
use super::{Input, Shell, overlay};
use crate::arcade::OpenGame;
use crate::geometry::{Disc, Rect};
use crate::scenes::{Id, LISTINGS, Look, Passage, Role, Step};
use crate::script::Key;

/// The name in the id of a place in a scene's picture.
const SPOT: &str = "spot";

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
    /// One of several.
    Option {
        is_chosen: bool,
    },
    /// The selection is its other end and then the caret, in characters.
    Field {
        value: String,
        selection: Option<[usize; 2]>,
    },
}

pub enum Wish {
    Press,
    Focus,
    Enter(String),
}

impl Shell {
    /// In the order of reading.
    pub fn outline(&self) -> Vec<Item> {
        let layout = Layout::of(self);
        let mut items = Vec::new();
        let mut add = |name: &'static str, passages: Vec<Passage>| {
            for (index, Passage { text, is_live }) in passages.into_iter().enumerate() {
                let (id, part, bounds) =
                    (Id(name, index), Part::Text { is_live }, self.size.viewport().to_rect());
                items.push(Item {
                    id,
                    part,
                    label: text,
                    description: String::new(),
                    bounds,
                    has_focus: false,
                });
            }
        };
        // What is live stays under the sheet, or it would be news again as that closes.
        let passages = self.arcade.scene().map(|scene| scene.passages()).unwrap_or_default();
        let (news, scenes_words) = passages.into_iter().partition(|passage| passage.is_live);
        add("title", vec![Passage::live(self.arcade.game().map_or("Menu", |game| game.listing.title))]);
        add("scene's news", news);
        add("live words", self.live_words(&layout));
        match (self.sheet, self.arcade.game()) {
            (Some(Page::Keys), _) => {
                let lines = keys::lists(self).into_iter().flat_map(|(_, lines)| lines);
                add("keys", lines.map(|(key, effect)| Passage::plain(format!("{key}: {effect}"))).collect());
            }
            (Some(_), _) | (None, None) => {}
            (None, Some(game)) => {
                if self.overlay().is_some() {
                    add("overlay's words", overlay::panel::passages(self, &layout));
                } else {
                    add("panel's words", panels_words(game, &layout));
                }
                add("scene's words", scenes_words);
                items.extend(self.spots(game, &layout));
            }
        }
        items.extend(layout.placed.iter().map(|placed| self.item_of(placed, &layout)));
        items
    }

    /// Each keeps its place, even while it is empty.
    fn live_words(&self, layout: &Layout) -> Vec<Passage> {
        let status = self.messages.notice.as_ref().unwrap_or(&layout.panel.status);
        let result = layout.card.as_ref().map(|placed| {
            let remark = placed.remark.as_ref().map_or("", |remark| &remark.text);
            format!("{}. {} {remark}", placed.card.headline, placed.card.line)
        });
        let lesson = self.overlay().and_then(|overlay| overlay.mistake.lesson()).map(str::to_owned);
        let words = [Some(status.text.clone()), result, self.messages.warning(), lesson, self.verdict_line()];
        words.map(|text| Passage::live(text.unwrap_or_default().trim())).into()
    }

    fn spots(&self, game: &OpenGame, layout: &Layout) -> Vec<Item> {
        let is_pointed_at = |disc: Disc| {
            self.pointer.mouse.is_none() && self.pointer.in_world.is_some_and(|point| disc.contains(point))
        };
        let spots = game.scene.spots().into_iter().enumerate().map(|(index, (label, disc))| {
            let [first, second] = [-disc.radius, disc.radius]
                .map(|offset| layout.stage.to_mouse(disc.center + offset, self.size));
            Item {
                id: Id(SPOT, index),
                part: Part::Button { is_enabled: true },
                label,
                description: String::new(),
                bounds: Rect::between(first, second),
                has_focus: self.focus.focused.is_none() && is_pointed_at(disc),
            }
        });
        spots.collect()
    }

    fn item_of(&self, Placed { rect, widget }: &Placed, layout: &Layout) -> Item {
        let editor = self.focus.editor.as_ref().filter(|editor| editor.id == widget.id);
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
        let in_pixels = |corner: DVec2| layout.screen.to_mouse(corner, self.size);
        Item {
            id: widget.id,
            part,
            label: widget.label.clone(),
            description: self.context_of(widget.id, *rect, layout).unwrap_or_default(),
            bounds: Rect::between(in_pixels(rect.min), in_pixels(rect.max)),
            has_focus: editor.is_some() || (self.focus.focused == Some(widget.id) && !self.is_typing()),
        }
    }

    /// What the eye takes from round a widget: its card, the marks beside it, or its caption.
    fn context_of(&self, id: Id, rect: Rect, layout: &Layout) -> Option<String> {
        if self.arcade.game().is_none() && self.sheet.is_none() {
            let is_on = |card: &Placed| card.rect.contains(rect.center());
            let listing =
                LISTINGS.iter().find(|listing| layout.find(listing.name.into()).is_some_and(is_on))?;
            let records = (listing.records)(&self.arcade.book.records).unwrap_or_default();
            return Some(if id.0 == listing.name {
                format!("{}. {records}", listing.tagline)
            } else {
                listing.title.to_owned()
            });
        }
        let is_beside = |marks: &Rect| marks.min.y == rect.min.y && self.sheet.is_none();
        if let Some((_, (done, needed))) = layout.places.goals.iter().find(|(marks, _)| is_beside(marks)) {
            return Some(format!("{done} of {needed}"));
        }
        let caption =
            layout.captions.iter().find(|caption| caption.rect.contains(rect.at(0.5, 0.0) - DVec2::Y))?;
        Some(format!("{}. {}", caption.title, caption.note))
    }

    pub fn grant(&mut self, id: Id, wish: Wish) {
        self.forget_last_answer();
        let spots = self.arcade.scene().map(|scene| scene.spots()).unwrap_or_default();
        if let (SPOT, Some((_, disc))) = (id.0, spots.get(id.1)) {
            self.handle(Input::PointAt(disc.center));
            if matches!(wish, Wish::Press) {
                self.take_step(Step::Click(disc.center));
            }
            return;
        }
        if self.focus.editor.as_ref().is_some_and(|editor| editor.id != id) {
            self.leave_field();
            self.focus.editor = None;
        }
        self.focus.focused = Some(id);
        let is_field =
            Layout::of(self).widget(id).is_some_and(|widget| matches!(widget.role, Role::Field(_)));
        if !self.is_typing() && (is_field || matches!(wish, Wish::Press)) {
            self.activate(id);
        }
        if let (Wish::Enter(text), Some(editor)) = (wish, &mut self.focus.editor) {
            editor.select_all();
            self.insert(&text);
            if self.messages.notice.is_none() {
                self.type_key(Key::Enter);
            }
        }
    }
}

fn panels_words(game: &OpenGame, layout: &Layout) -> Vec<Passage> {
    let panel = &layout.panel;
    let heading = game.scene.signs().heading.map(|heading| heading.text);
    let figures = panel.figures.iter().map(|(name, value)| format!("{name}: {value}"));
    let plates = panel
        .plates
        .iter()
        .map(|plate| format!("{}: {}, {} taken", plate.name, plate.note, plate.captives.0));
    let help = panel.help.unwrap_or(game.listing.how_to_play).to_owned();
    heading.into_iter().chain(figures).chain(plates).chain([help]).map(Passage::plain).collect()
}
