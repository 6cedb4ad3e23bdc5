//! What a scene wants in its panel and over its picture, as data. The shell adds what all scenes
//! have, lays it out and draws it.

use std::rc::Rc;

use super::draw::{Color, Pen};
use super::geometry::Rect;
use super::settings::Setting;
use super::{Command, Id, Records, ResultCard, ScoreTable, Status, Widget};

/// Its controls are also the scene's table of keys: each key works whether or not its button shows.
#[derive(Default)]
pub struct Panel {
    /// What to do now.
    pub status: Status,
    /// One line along the top of the picture.
    pub heading: Option<Status>,
    pub result: Option<ResultCard>,
    /// Each figure's name and value. The first is the score, and stands large.
    pub figures: Vec<(String, String)>,
    /// In place of figures, where two sides take turns.
    pub plates: Vec<Plate>,
    pub scores: Option<ScoreTable>,
    /// Until the first move, the panel says how to play and offers the set-up.
    pub is_beginning: bool,
    /// How to play now, where that is not what the listing says.
    pub help: Option<&'static str>,
    /// What starts a game that plays itself.
    pub start_label: &'static str,
    /// These are on the Options sheet too, at any time.
    pub setup: Vec<Choice>,
    /// These are only there.
    pub options: Vec<Choice>,
    pub moves: Option<MoveList>,
    pub checklist: Vec<ChecklistItem>,
    /// The pages of a sheet to choose from. They are made only while that is open.
    pub galleries: Option<fn(&Records) -> Vec<Gallery>>,
    /// For a world that is larger than the view: the button that its map is.
    pub map: Option<Widget>,
    /// Of three buttons at most.
    pub rows: Vec<Vec<Widget>>,
    /// The last row, which is the shell's.
    pub tools: Vec<Widget>,
    /// Rows that stand on a page itself, each with its place there.
    pub on_page: Vec<(Rect, Vec<Widget>)>,
    /// Controls that have a key and no button.
    pub unseen: Vec<Widget>,
    /// The field that opens by itself for any letter or digit that is no key. Only Enter hands it in.
    pub main_field: Option<Id>,
}

impl Panel {
    /// Of two with the same key, the first that is enabled gets it.
    pub fn widgets(&mut self) -> impl Iterator<Item = &mut Widget> {
        let choices = self.setup.iter_mut().chain(&mut self.options).map(|choice| &mut choice.widgets);
        let on_page = self.on_page.iter_mut().map(|(_, row)| row);
        let rows = self.rows.iter_mut().chain(on_page).chain([&mut self.tools]).chain(choices).flatten();
        let moves = self
            .moves
            .iter_mut()
            .flat_map(|list| list.moves.iter_mut().chain([&mut list.back, &mut list.forward]));
        let checklist = self.checklist.iter_mut().map(|item| &mut item.button);
        let on_card = self.result.iter_mut().flat_map(|card| card.goal.iter_mut().chain([&mut card.action]));
        self.unseen.iter_mut().chain(rows).chain(moves).chain(checklist).chain(on_card).chain(&mut self.map)
    }
}

/// Something to tick off, with the button that goes to it.
pub struct ChecklistItem {
    pub button: Widget,
    /// How many of its steps are done, and how many it has.
    pub progress: (u32, u32),
}

/// Things to play, such as the holes of a course.
pub struct Gallery {
    pub title: String,
    pub note: String,
    /// It plays them all.
    pub main: Widget,
    pub exhibits: Vec<Exhibit>,
}

pub struct Exhibit {
    pub card: Widget,
    /// Its picture shows all of this.
    pub world: Rect,
    pub draw: Rc<dyn Fn(&mut Pen)>,
    pub stars: u32,
    pub note: String,
}

/// One side of a game.
#[derive(Clone)]
pub struct Plate {
    pub name: &'static str,
    pub note: String,
    pub color: Color,
    /// How many pieces it has taken, and their colour.
    pub captives: (u32, Color),
    pub is_to_move: bool,
}

/// Values side by side, of which one click picks one.
#[derive(Clone)]
pub struct Choice {
    pub title: &'static str,
    /// A few words on the value that is chosen.
    pub note: String,
    pub widgets: Vec<Widget>,
}

impl Choice {
    /// Each value has its label, its command, and whether it is the chosen one.
    pub fn new(
        title: &'static str,
        note: &str,
        values: impl IntoIterator<Item = (String, Command, bool)>,
    ) -> Self {
        let buttons = values.into_iter().enumerate().map(|(index, (label, command, is_chosen))| {
            Widget::button(Id(title, index), label, command).chosen_if(is_chosen)
        });
        Self::of(title, note, buttons.collect())
    }

    /// Of any widgets, such as fields.
    pub fn of(title: &'static str, note: &str, widgets: Vec<Widget>) -> Self {
        Self { title, note: note.to_owned(), widgets }
    }

    pub fn on_or_off(title: &'static str, note: &str, is_on: bool, set: impl Fn(bool) -> Setting) -> Self {
        let value = |(label, on): (&str, bool)| (label.to_owned(), Command::Choose(set(on)), on == is_on);
        Self::new(title, note, [("On", true), ("Off", false)].map(value))
    }
}

/// The moves near the present one, each a button that goes to it.
pub struct MoveList {
    pub moves: Vec<Widget>,
    /// How many of them have been played.
    pub played: usize,
    pub back: Widget,
    pub forward: Widget,
}
