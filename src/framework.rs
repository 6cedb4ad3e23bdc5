//! The types and helpers that every scene is built on. Nothing here depends on a particular scene.
//!
//! | Modules | Purpose |
//! |---|---|
//! | [`scene`], [`descriptor`] | The trait that a game implements, and its menu entry. Start here. |
//! | [`step`], [`event`], [`history`] | Changes to a game, their results, and undo |
//! | [`view`] | The clipping window, the pointer and gestures |
//! | [`panel`], [`widget`], [`command`], [`hud`] | Controls and on-screen text, described as data |
//! | [`draw`], [`marks`] | Drawing tools, and shapes that scenes share |
//! | [`records`], [`scores`], `scoreboard` | Stored scores, and how scores are displayed |
//! | [`script`], [`settings`], [`text`] | Parsing of scripts, settings and typed text |
//! | [`geometry`], [`random`], [`rational`] | Shapes, seeded random numbers and exact fractions |
//! | [`tasks`] | Background work, such as a search for a move |
//! | [`mistake`] | Classic mistakes in the window-to-viewport mapping |

pub mod command;
pub mod descriptor;
pub mod draw;
pub mod event;
pub mod geometry;
pub mod history;
pub mod hud;
pub mod marks;
pub mod mistake;
pub mod panel;
pub mod random;
pub mod rational;
pub mod records;
pub mod scene;
mod scoreboard;
pub mod scores;
pub mod script;
pub mod settings;
pub mod step;
pub mod tasks;
pub mod text;
pub mod view;
pub mod widget;

pub use self::command::{Command, InspectorChange, InspectorView, OverlayChange, SheetPage};
pub use self::descriptor::{KeyLine, SceneDescriptor, SceneKind};
pub use self::event::{Event, EventKind, Events};
pub use self::hud::{AccessibleLabel, ResultCard, Status, Tone};
pub(crate) use self::panel::parts;
pub use self::panel::{ChecklistItem, Choice, Gallery, GalleryItem, MoveList, Panel, Part};
pub use self::records::{PART_SEPARATOR, Records, Score};
pub use self::scene::{Layer, Progress, Scene, json};
pub use self::scoreboard::Scoreboard;
pub use self::scores::{Cell, ScoreTable};
pub use self::step::{Action, SceneStep, Step, Syntax};
pub use self::tasks::{Task, TaskRunner};
pub use self::view::{Drag, Framing, Gesture, Reply, View};
pub use self::widget::{Field, Icon, Id, Look, Role, Widget};
pub use crate::renderer::window::Motion;
