//! The display and sound settings, which all scenes share.

use super::{Table, entries};
use crate::framework::text::Named;
use crate::mapping::Fit;

#[derive(Clone, Copy)]
pub struct ViewSettings {
    pub fit: Fit,
    pub sound: bool,
    pub effects: bool,
    pub text_size: f64,
}

impl Default for ViewSettings {
    fn default() -> Self {
        Self { fit: Fit::default(), sound: true, effects: true, text_size: 1.0 }
    }
}

pub const SETTINGS: Table<ViewSettings> = Table {
    entries: entries! {
        "view.fit" => fit, AtOnce, "letterbox, stretch, crop or expand", |_| true;
        "view.sound" => sound, AtOnce, "true or false", |_| true;
        "view.effects" => effects, AtOnce, "true or false", |_| true;
        "view.text_size" => text_size, AtOnce, "from 0.75 to 3", |size| (0.75..=3.0).contains(&size);
    },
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
