//! Every colour of the app. Only the golf ball, its aiming line and the dice game are pure white.

use crate::renderer::Color;

// The surround and the panel.
pub const BACKGROUND: Color = Color::hex(0x12161d);
pub const CARD: Color = Color::hex(0x1b212b);
pub const WELL: Color = Color::hex(0x0c0f14);
pub const BUTTON: Color = Color::hex(0x28303e);
pub const EDGE: Color = Color::hex(0x3a4557);
pub const TEXT: Color = Color::hex(0xdfe3ea);
pub const MUTED: Color = Color::hex(0x97a2b4);
pub const DISABLED: Color = Color::hex(0x5a6475);
pub const ACCENT: Color = Color::hex(0xf4b942);
pub const ON_ACCENT: Color = Color::hex(0x241a05);
pub const GOOD: Color = Color::hex(0x6fd695);
pub const BAD: Color = Color::hex(0xff8a7a);
pub const SHADOW: Color = Color::BLACK.faded(0.4);
pub const VEIL: Color = WELL.faded(0.88);

// Tables and greens.
pub const FELT: [Color; 2] = [Color::hex(0x2f8f4e), Color::hex(0x2a8647)];
pub const LIGHT_FELT: Color = Color::hex(0x86dca0);
pub const DICE_FELT: [Color; 2] = [Color::hex(0x6e2433), Color::hex(0x692130)];
pub const ROUGH: Color = Color::hex(0x173a28);
pub const LEAVES: [Color; 3] = [Color::hex(0x1b472e), Color::hex(0x225737), Color::hex(0x2b6840)];
pub const WOOD: Color = Color::hex(0x8a5a32);
pub const WOOD_LIGHT: Color = Color::hex(0xb07c48);
pub const WOOD_DARK: Color = Color::hex(0x54341b);
pub const CREAM: Color = Color::hex(0xf3e6c4);
pub const BALL: Color = Color::WHITE;
pub const GOLFERS: [Color; 4] = [BALL, Color::hex(0xffd84d), Color::hex(0x8fd0ff), Color::hex(0xff9ecb)];
pub const GREY_HOLE: Color = Color::hex(0x767676);
pub const BLACK_HOLE: Color = Color::BLACK;
pub const FLAG: Color = Color::hex(0xe5483c);
pub const HINT: Color = Color::hex(0x7fe3ff);

/// A designed course's own colours. Each three run from dark to light.
pub struct Landscape {
    pub rough: Color,
    pub felt: [Color; 2],
    pub rail: [Color; 3],
    /// Of bushes or boulders, and of the specks between them.
    pub clumps: [Color; 3],
    pub specks: [Color; 2],
    pub water: [Color; 3],
    pub sand: [Color; 3],
}

pub const LAKESIDE: Landscape = Landscape {
    rough: Color::hex(0x1d4a38),
    felt: [Color::hex(0x43a85f), Color::hex(0x3d9f58)],
    rail: [Color::hex(0x6f7f86), Color::hex(0xd9dfdc), Color::hex(0xf4f6f1)],
    clumps: [Color::hex(0x173d2e), Color::hex(0x256045), Color::hex(0x327a52)],
    specks: [Color::hex(0xf0d9e8), Color::hex(0xf2d670)],
    water: [Color::hex(0x1f68a6), Color::hex(0x2f86c4), Color::hex(0x9fd6e8)],
    sand: [Color::hex(0xb99c5c), Color::hex(0xdcc283), Color::hex(0xead6a0)],
};
pub const CANYON: Landscape = Landscape {
    rough: Color::hex(0x7c3a22),
    felt: [Color::hex(0x7f9440), Color::hex(0x788c3b)],
    rail: [Color::hex(0x4a2113), Color::hex(0xc9773f), Color::hex(0xeaa566)],
    clumps: [Color::hex(0x632c19), Color::hex(0x96502f), Color::hex(0xb0673c)],
    specks: [Color::hex(0x6f8f45), Color::hex(0x5c2817)],
    water: [Color::hex(0x17818c), Color::hex(0x27a0a6), Color::hex(0xa6e3d8)],
    sand: [Color::hex(0xc49450), Color::hex(0xe6bc78), Color::hex(0xf2d29a)],
};
pub const TUNNELS: [Color; 2] = [Color::hex(0xd39bff), Color::hex(0xffd84d)];

// The dice game's bar.
pub const BAR_BACKGROUND: Color = Color::WHITE;
pub const MONEY: Color = Color::hex(0x35a865);
pub const INK: Color = Color::hex(0x1c2230);

// Alquerque.
pub const BOARD: [Color; 2] = [Color::hex(0xdcb782), Color::hex(0xd8b17a)];
pub const BOARD_LINE: Color = Color::hex(0x6b4423);
pub const GREEN_PIECE: Color = Color::hex(0x1f9150);
pub const BLUE_PIECE: Color = Color::hex(0x2a5fc9);
pub const TARGET: Color = Color::hex(0x7b2fbe);

// Wherever the mapping is on show.
pub const ORTHO: Color = ACCENT;
pub const VIEWPORT: Color = HINT;
pub const SKY: Color = Color::hex(0x3f6ea8);
pub const PROBE: Color = Color::hex(0xff7ac2);
