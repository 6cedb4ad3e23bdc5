use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SceneId {
    Menu,
    Dice,
    BumperGolf,
    MiniGolf,
    GolfCourse,
    Alquerque,
    ViewportLab,
}

impl Named for SceneId {
    const KIND: &str = "scene";
    const NAMES: &[(&str, Self)] = &[
        ("menu", Self::Menu),
        ("dice", Self::Dice),
        ("bumper-golf", Self::BumperGolf),
        ("mini-golf", Self::MiniGolf),
        ("golf-course", Self::GolfCourse),
        ("alquerque", Self::Alquerque),
        ("viewport-lab", Self::ViewportLab),
    ];
}

/// What a button does. While its button would be disabled, an action does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Restart,
    New,
    Undo,
    Redo,
    Overlay,
    Hint,
    Next,
    Cancel,
    Think,
    Back,
    Forward,
    Assess,
}

impl Named for Action {
    const KIND: &str = "action";
    const NAMES: &[(&str, Self)] = &[
        ("restart", Self::Restart),
        ("new", Self::New),
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("overlay", Self::Overlay),
        ("hint", Self::Hint),
        ("next", Self::Next),
        ("cancel", Self::Cancel),
        ("think", Self::Think),
        ("back", Self::Back),
        ("forward", Self::Forward),
        ("assess", Self::Assess),
    ];
}
