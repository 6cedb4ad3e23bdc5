//! What a scene wants in its panel, as data. The shell lays it out and draws it.

use super::step::{HINT, PLAY_HINT, REDO, UNDO};
use super::{Action, Icon, Id, Step, Widget};
use crate::draw::theme;
use crate::geometry::Rect;
use crate::renderer::Color;
use crate::settings::Setting;

/// Its controls are also the scene's table of keys: each key works whether or not its button shows.
#[derive(Default)]
pub struct Panel {
    /// What to do now.
    pub status: Status,
    /// Each figure's name and value. The first is the score, and stands large.
    pub figures: Vec<(String, String)>,
    /// In place of figures, where two sides take turns.
    pub plates: Vec<Plate>,
    /// Until the first move, the panel says how to play and offers the set-up.
    pub is_beginning: bool,
    /// How to play now, where that is not what the listing says.
    pub help: Option<&'static str>,
    /// Whether its detail matters more than the help.
    pub wants_room: bool,
    /// What starts a game that plays itself.
    pub start_label: &'static str,
    /// These are on the Options sheet too, at any time.
    pub setup: Vec<Choice<Request>>,
    /// These are only there.
    pub options: Vec<Choice<Request>>,
    pub moves: Option<MoveList<Request>>,
    pub goals: Vec<Goal<Request>>,
    /// A game has one row of three buttons at most.
    pub rows: Vec<Vec<Control>>,
    /// Rows that stand on a page itself, each with its place there.
    pub on_page: Vec<(Rect, Vec<Control>)>,
    /// Controls that have a key and no button.
    pub unseen: Vec<Control>,
    /// The field that opens by itself for any letter or digit that is no key. Only Enter hands it in.
    pub main_field: Option<Id>,
}

/// Something to tick off, with the button that goes to it.
pub struct Goal<C> {
    pub button: Widget<C>,
    /// How many of its steps are done, and how many it has.
    pub progress: (u32, u32),
}

/// One side of a game.
pub struct Plate {
    pub name: &'static str,
    pub note: String,
    pub color: Color,
    /// How many pieces it has taken, and their colour.
    pub captives: (u32, Color),
    pub is_to_move: bool,
}

/// Values side by side, of which one click picks one.
pub struct Choice<C> {
    pub title: &'static str,
    /// A few words on the value that is chosen.
    pub note: String,
    pub widgets: Vec<Widget<C>>,
}

impl<C> Choice<C> {
    /// Each value has its label, its command, and whether it is the chosen one.
    pub fn new(title: &'static str, note: &str, values: impl IntoIterator<Item = (String, C, bool)>) -> Self {
        let buttons = values.into_iter().enumerate().map(|(index, (label, command, is_chosen))| {
            Widget::button(Id(title, index), label, command).chosen_if(is_chosen)
        });
        Self { title, note: note.to_owned(), widgets: buttons.collect() }
    }
}

#[derive(Clone, Default)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Status {
        Status { text: text.to_string(), tone: self }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Plain => theme::ACCENT,
            Self::Good => theme::GOOD,
            Self::Bad => theme::BAD,
        }
    }
}

/// The moves near the present one, each a button that goes to it.
pub struct MoveList<C> {
    pub moves: Vec<Widget<C>>,
    /// How many of them have been played.
    pub played: usize,
    pub back: Widget<C>,
    pub forward: Widget<C>,
}

#[derive(Clone)]
pub enum Request {
    /// Its button is disabled unless the game allows the first of them.
    Steps(Vec<Step>),
    /// A setting chosen in the panel. It is remembered, and restarts the game unless it acts at once.
    Choose(Setting),
    /// The same, but it always begins a plain new game.
    ChooseAnew(Setting),
    /// To the clipboard, from [`Scene::copy`](super::Scene::copy).
    Copy(&'static str),
    Paste,
}

pub type Control = Widget<Request>;

impl Control {
    pub fn step(id: impl Into<Id>, label: impl ToString, step: Step) -> Self {
        Self::button(id, label, Request::Steps(vec![step]))
    }

    pub fn action(label: &str, action: Action) -> Self {
        Self::step(action.name, label, Step::Do(action))
    }

    /// A key that chooses a setting's next value. The label says what it then is.
    pub fn shortcut(key: char, label: impl ToString, next: Setting) -> Self {
        Self::button(next.key(), label, Request::Choose(next)).key(key).announced()
    }

    /// Asks for a hint, and then plays it.
    pub fn hint(is_asked_for: bool) -> Self {
        let (label, action) = if is_asked_for { ("Play hint", PLAY_HINT) } else { ("Hint", HINT) };
        Self { stays_in_sight: true, ..Self::step(HINT.name, label, Step::Do(action)).key('h') }
    }

    /// A game's row of buttons.
    pub fn with_undo_and_redo(self) -> Vec<Self> {
        let undo = Self::action("Undo", UNDO).key('u').icon(Icon::Undo);
        vec![undo, self, Self::action("Redo", REDO).key('y').icon(Icon::Redo)]
    }
}
