//! All the app's colours, except those of the terrain and the table, which are in their shaders.
//! Only the golf ball, its aiming line and the dice game are pure white.

use crate::renderer::Color;

// The window's background and the panel.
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
pub const SCRIM: Color = WELL.faded(0.88);

// Tables and greens.
pub const FELT: Color = Color::hex(0x2b8c4c);
pub const LIGHT_FELT: Color = Color::hex(0xc6f2cf);
pub const DICE_CLOTH: Color = Color::hex(0x7c2435);
pub const WOOD: Color = Color::hex(0x96562c);
pub const WOOD_LIGHT: Color = Color::hex(0xb07c48);
pub const WOOD_DARK: Color = Color::hex(0x54341b);
pub const PLANKS: [Color; 2] = [Color::hex(0xa8743e), Color::hex(0xd2a468)];
pub const CREAM: Color = Color::hex(0xf3e6c4);
pub const BALL: Color = Color::WHITE;
pub const GOLFERS: [Color; 4] = [BALL, Color::hex(0xffd84d), Color::hex(0x8fd0ff), Color::hex(0xff9ecb)];
pub const GREY_HOLE: Color = Color::hex(0x767676);
pub const BLACK_HOLE: Color = Color::BLACK;
pub const FLAG: Color = Color::hex(0xe5483c);
pub const HINT: Color = Color::hex(0x7fe3ff);

// The scenery around a hole. A plant's second colour is for its tips.
pub const TREES: [[Color; 2]; 4] = [
    [Color::hex(0x267038), Color::hex(0x4f9e46)],
    [Color::hex(0x35803a), Color::hex(0x78b44c)],
    [Color::hex(0x1c5c3c), Color::hex(0x388a52)],
    [Color::hex(0x548c30), Color::hex(0xa2c04c)],
];
pub const BLOSSOM: [Color; 2] = [Color::hex(0xb8688c), Color::hex(0xf0c2d2)];
pub const FLOWERS: [Color; 3] = [Color::hex(0xe8dcea), Color::hex(0xeed060), Color::hex(0xe08ab0)];
pub const SAGE: [Color; 2] = [Color::hex(0x4c6234), Color::hex(0x93a35c)];
pub const REEDS: [Color; 2] = [Color::hex(0x479a48), Color::hex(0xa8cc66)];
pub const LILY_PAD: [Color; 2] = [Color::hex(0x3c8c48), Color::hex(0x74bc5c)];
pub const GRANITE: Color = Color::hex(0x8c928c);
pub const SANDSTONE: [Color; 2] = [Color::hex(0x8c4029), Color::hex(0xb86640)];
pub const RIPPLE: Color = Color::hex(0xe0f6fa);
pub const TUNNELS: [Color; 2] = [Color::hex(0xd39bff), Color::hex(0xffd84d)];

// The dice game's bar.
pub const BAR_BACKGROUND: Color = Color::WHITE;
pub const MONEY: Color = Color::hex(0x35a865);
pub const INK: Color = Color::hex(0x1c2230);

// Alquerque.
pub const BOARD: Color = Color::hex(0xdcb67e);
pub const BOARD_LINE: Color = Color::hex(0x5a3618);
pub const GREEN_PIECE: Color = Color::hex(0x1f9150);
pub const BLUE_PIECE: Color = Color::hex(0x2a5fc9);
pub const TARGET: Color = Color::hex(0x7b2fbe);

// Diagrams of the mapping.
pub const ORTHO: Color = ACCENT;
pub const VIEWPORT: Color = HINT;
pub const SKY: Color = Color::hex(0x3f6ea8);
pub const PROBE: Color = Color::hex(0xff7ac2);
