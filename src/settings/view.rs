//! The settings that belong to no game.

use super::{Table, entries};
use crate::mapping::Fit;
use crate::text::Named;

#[derive(Clone, Copy, Default)]
pub struct ViewSettings {
    pub fit: Fit,
}

pub const SETTINGS: Table<ViewSettings> = Table {
    entries: entries! {
        "view.fit" => fit, "letterbox, stretch, crop or expand", |_| true;
    },
    acting_at_once: &["view.fit"],
    check: |_| Ok(()),
};

impl Named for Fit {
    const KIND: &str = "fit";
    const NAMES: &[(&str, Self)] = &[
        ("letterbox", Self::Letterbox),
        ("stretch", Self::Stretch),
        ("crop", Self::Crop),
        ("expand", Self::Expand),
    ];
}
