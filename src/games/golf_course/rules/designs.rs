//! The templates for the random course. For each hole the seed picks a template, rotates it, moves its bends
//! and places its hazards.

/// An obstacle on one straight section of a hole.
#[derive(Clone, Copy)]
pub enum Hazard {
    Clear,
    /// A wall across the green, with one opening.
    Gate,
    /// Two wedges that guide the ball to an opening.
    Funnel,
    /// Walls that stick out from alternate sides.
    Baffles(usize),
    /// Round posts, left and right in turn.
    Bumpers(usize),
    /// Rows of round posts, for a wide straight.
    Pins,
    /// A square block standing on its corner.
    Diamond,
}

pub struct Design {
    pub name: &'static str,
    /// The centre line from the tee through each right-angled bend to the cup, relative to the layout's centre.
    pub route: &'static [[f64; 2]],
    pub width: f64,
    /// One hazard for each straight section.
    pub hazards: &'static [Hazard],
}

const fn design(
    name: &'static str,
    width: f64,
    route: &'static [[f64; 2]],
    hazards: &'static [Hazard],
) -> Design {
    Design { name, route, width, hazards }
}

use Hazard::{Baffles, Bumpers, Clear, Diamond, Funnel, Gate, Pins};

const STRAIGHT: &[[f64; 2]] = &[[-165.0, 0.0], [165.0, 0.0]];
const DOG_LEG: &[[f64; 2]] = &[[-165.0, -140.0], [140.0, -140.0], [140.0, 165.0]];
const SHORT_DOG_LEG: &[[f64; 2]] = &[[-165.0, -80.0], [130.0, -80.0], [130.0, 105.0]];
const CHICANE: &[[f64; 2]] = &[[-170.0, -105.0], [0.0, -105.0], [0.0, 105.0], [170.0, 105.0]];
const LONG_CHICANE: &[[f64; 2]] = &[[-170.0, -155.0], [0.0, -155.0], [0.0, 155.0], [170.0, 155.0]];
const HORSESHOE: &[[f64; 2]] = &[[-165.0, -120.0], [150.0, -120.0], [150.0, 120.0], [-165.0, 120.0]];
const HAIRPIN: &[[f64; 2]] = &[[-165.0, -85.0], [150.0, -85.0], [150.0, 85.0], [-165.0, 85.0]];
const HOOK: &[[f64; 2]] =
    &[[-170.0, -160.0], [160.0, -160.0], [160.0, 160.0], [-120.0, 160.0], [-120.0, 10.0]];
const WALKING_STICK: &[[f64; 2]] = &[[-170.0, -95.0], [150.0, -95.0], [150.0, 95.0], [30.0, 95.0]];
const SICKLE: &[[f64; 2]] =
    &[[-40.0, -175.0], [-40.0, -20.0], [160.0, -20.0], [160.0, 160.0], [-170.0, 160.0]];
const KINK: &[[f64; 2]] = &[[-165.0, -60.0], [115.0, -60.0], [115.0, 85.0]];
const CRANK: &[[f64; 2]] = &[[-175.0, -80.0], [55.0, -80.0], [55.0, 80.0], [180.0, 80.0]];
const TOP_HAT: &[[f64; 2]] =
    &[[-185.0, -130.0], [-90.0, -130.0], [-90.0, 130.0], [90.0, 130.0], [90.0, -130.0], [185.0, -130.0]];
const STAIRS: &[[f64; 2]] = &[[-170.0, -160.0], [-20.0, -160.0], [-20.0, 0.0], [160.0, 0.0], [160.0, 170.0]];
const SERPENT: &[[f64; 2]] =
    &[[-170.0, -160.0], [160.0, -160.0], [160.0, 0.0], [-160.0, 0.0], [-160.0, 160.0], [170.0, 160.0]];
const SPIRAL: &[[f64; 2]] =
    &[[-170.0, -160.0], [165.0, -160.0], [165.0, 160.0], [-165.0, 160.0], [-165.0, 0.0], [20.0, 0.0]];

/// For each of the nine holes, its par and the designs that it may have.
#[rustfmt::skip]
pub const HOLES: [(u32, [Design; 3]); 9] = [
    (2, [
        design("First Putt", 130.0, STRAIGHT, &[Bumpers(1)]),
        design("The Funnel", 150.0, STRAIGHT, &[Funnel]),
        design("The Fence", 160.0, STRAIGHT, &[Baffles(1)]),
    ]),
    (2, [
        design("The Gate", 140.0, STRAIGHT, &[Gate]),
        design("The Diamond", 170.0, STRAIGHT, &[Diamond]),
        design("The Kink", 150.0, KINK, &[Clear, Clear]),
    ]),
    (3, [
        design("Dog-leg", 125.0, DOG_LEG, &[Clear, Bumpers(1)]),
        design("The Elbow", 135.0, SHORT_DOG_LEG, &[Funnel, Clear]),
        design("Toll Road", 130.0, DOG_LEG, &[Gate, Diamond]),
    ]),
    (3, [
        design("Pinball", 230.0, STRAIGHT, &[Pins]),
        design("Slalom", 150.0, STRAIGHT, &[Baffles(3)]),
        design("The Orchard", 165.0, STRAIGHT, &[Bumpers(4)]),
    ]),
    (3, [
        design("Chicane", 115.0, CHICANE, &[Clear, Bumpers(1), Clear]),
        design("Walking Stick", 115.0, WALKING_STICK, &[Gate, Clear, Clear]),
        design("The Crank", 120.0, CRANK, &[Diamond, Clear, Clear]),
    ]),
    (4, [
        design("Horseshoe", 120.0, HORSESHOE, &[Funnel, Clear, Bumpers(2)]),
        design("Hairpin", 115.0, HAIRPIN, &[Bumpers(2), Clear, Gate]),
        design("Gauntlet", 120.0, HORSESHOE, &[Gate, Diamond, Baffles(2)]),
    ]),
    (4, [
        design("Lightning", 110.0, LONG_CHICANE, &[Clear, Baffles(2), Clear]),
        design("The Stairs", 100.0, STAIRS, &[Clear, Clear, Bumpers(1), Clear]),
        design("Top Hat", 100.0, TOP_HAT, &[Clear, Gate, Clear, Bumpers(1), Clear]),
    ]),
    (4, [
        design("The Hook", 100.0, HOOK, &[Bumpers(1), Funnel, Clear, Clear]),
        design("The Sickle", 105.0, SICKLE, &[Clear, Clear, Clear, Baffles(2)]),
        design("The Vault", 105.0, HOOK, &[Gate, Diamond, Gate, Clear]),
    ]),
    (5, [
        design("Serpent", 100.0, SERPENT, &[Funnel, Clear, Bumpers(2), Clear, Gate]),
        design("The Snail", 95.0, SPIRAL, &[Bumpers(2), Gate, Bumpers(1), Clear, Clear]),
        design("Rapids", 105.0, SERPENT, &[Bumpers(2), Clear, Baffles(2), Clear, Diamond]),
    ]),
];
