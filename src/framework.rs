//! What every scene is built on. It names no scene.

pub mod command;
pub mod descriptor;
pub mod draw;
pub mod event;
pub mod geometry;
pub mod history;
pub mod hud;
pub mod mistake;
pub mod panel;
pub mod random;
pub mod rational;
pub mod records;
pub mod scene;
pub mod scenery;
pub mod scores;
pub mod script;
pub mod settings;
pub mod step;
pub mod tasks;
pub mod text;
pub mod view;
pub mod widget;

pub use self::command::{Command, OverlayChange, SheetPage};
pub use self::descriptor::{KeyLine, SceneDescriptor, SceneKind};
pub use self::event::{Event, EventKind, Events};
pub use self::hud::{AccessibleLabel, ResultCard, Status, Tone};
pub use self::panel::{ChecklistItem, Choice, Exhibit, Gallery, MoveList, Panel, Plate};
pub use self::records::{BETWEEN_PARTS, Records, Score};
pub use self::scene::{Scene, TextReader, json};
pub use self::scores::{Cell, ScoreTable};
pub use self::step::{Action, Step, Verb};
pub use self::tasks::{Task, TaskRunner};
pub use self::view::{Drag, Framing, Gesture, Reply, View};
pub use self::widget::{Field, Icon, Id, Look, Role, Widget};
pub use crate::renderer::window::Motion;
