use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::*;
use crate::framework::draw::cost;
use crate::framework::geometry::Rect;
use crate::renderer::source::CachedTexture;
use crate::renderer::{Canvas, Color};
use crate::testing::seeded;

const SETUPS: [&str; 34] = [
    "scene alquerque;inspect;draw-calls 3",
    "set golf_course.course canyon;set golf_course.hole 3;scene golf-course",
    "set golf_course.course lakeside;set golf_course.hole 7;scene golf-course;wait 999;key up",
    "scene golf-course;key f1",
    "set golf_course.course lakeside;set golf_course.hole 4;scene golf-course;shoot 3.94 2.74;wait 999",
    "scene alquerque;move 7-13;do resign",
    "scene alquerque;puzzle 1 G:G9,13:B14;move 13-12",
    "scene practice;answer 1 1;key esc",
    "scene practice;question mouse-3;answer 1 1;key h;key h;key h;key h;key h",
    "scene practice;question expand-8;answer -5 5 -5 5;key h",
    "scene practice;question forward-63778;answer 740 410",
    "set alquerque.computer green;scene alquerque",
    "set golf_course.players 4;scene golf-course;key h;key h;wait 999;key h;key h;wait 999",
    "key 1",
    "key f1",
    "set alquerque.computer blue;scene alquerque;key f1",
    "scene dice;key f1",
    "scene alquerque;key f1;key tab;key tab;key tab;key enter",
    "scene viewport-lab;probe 1 1;key r;key f1;key tab;key tab;key enter",
    "",
    "scene mini-golf;click 1 1;scene alquerque;move 7-13;scene menu",
    "seed 4294967295;set dice.goal 1e9;set dice.start 98765432.1;scene dice;wait 130",
    "scene bumper-golf;do hint",
    "scene mini-golf",
    "set golf_course.players 4;scene golf-course",
    "set alquerque.computer green;scene alquerque;do assess;move 7-13;move 19x7;move 1x13;click 50 450;click 250 250",
    "scene viewport-lab;probe 900 -123.456",
    "scene viewport-lab;ortho -5 5 1/3 0;reshape crop;window 31x17;probe mouse 3 4;working matrix",
    "scene viewport-lab;figure 0,0 900,300 300,700",
    "scene viewport-lab;figure 0,300 900,600;working liang-barsky;key f5;key space;key space;key space;key space;key space",
    "scene practice;question clip-3;answer 1 1 2 2;key h;key h;key h",
    "scene bumper-golf;do overlay",
    "scene bumper-golf;mistake no-offset;zoom 37 101.23 77.7",
    "scene bumper-golf;set view.fit expand;mistake no-flip;zoom 0.7 0 0",
];

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.01
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_is_cut_off_or_overlaps(
        setup in prop::sample::select(&SETUPS[..]),
        (width, height) in prop_oneof![Just((480u32, 360u32)), (480..900u32, 360..1100u32), (480..=3840u32, 360..=2160u32)],
        scale in prop::sample::select(&[1.0, 1.25, 1.75, 3.0][..]),
        text_size in prop_oneof![Just(1.0), 1.0..=3.0],
    ) {
        let player = playing(&format!("{setup};size {width}x{height};scale {scale};set view.text_size {text_size}"));
        let (mut layout, window) = (player.layout(), player.ui.size.viewport().to_rect());
        let holds = |outer: Rect, inner: Rect| outer.shrunk(-0.01).contains(inner.min) && outer.shrunk(-0.01).contains(inner.max);
        let is_game = player.ui.session.game().is_some();
        let is_page = player.ui.session.kind() == Some(crate::framework::SceneKind::Page);
        let stage = player.ui.stage().drawn.viewport().to_rect();
        prop_assert!(holds(window, stage) && stage.size().min_element() >= 200.0);
        prop_assert!(stage.to_array().iter().all(|edge| edge.fract() == 0.0));

        for (index, placed) in layout.placed.iter().enumerate() {
            let pixels = layout.screen.viewport_of(placed.rect).to_rect();
            prop_assert!(holds(window, pixels) && pixels.height() >= 15.0, "{}", placed.widget.label);
            let is_on_card = placed.widget.id.0 == "map" || layout.card.is_some_and(|card| holds(card, placed.rect));
            prop_assert!(!is_game || is_page || is_on_card || layout.sheet.is_some() || !overlap(pixels, stage));
            layout.mouse = Some(placed.target());
            prop_assert_eq!(layout.hovered(), Some(placed.widget.id));
            prop_assert!(layout.placed[..index].iter().all(|other| other.widget.id != placed.widget.id));
            prop_assert!(!is_game || !layout.placed[..index].iter().any(|other| overlap(other.rect, placed.rect)));
        }
        let mut written = player.written();
        // The sheet's text starts with its title, and the sheet covers all text that was drawn earlier.
        if layout.sheet.is_some() {
            written.drain(..written.iter().rposition(|(text, _)| text == "Options").unwrap());
        }
        // A result card hides the numbers on a board.
        if let (Some(card), Some(result), None) = (layout.card, layout.panel.result(), layout.sheet) {
            let [a, b] = [card.min, card.max].map(|corner| layout.screen.to_mouse(corner, player.ui.size));
            let first = written.iter().position(|(text, _)| *text == result.headline).unwrap();
            written.extract_if(..first, |(text, bounds)| text.parse::<u8>().is_ok() && overlap(*bounds, Rect::between(a, b))).for_each(drop);
        }
        for (index, (text, bounds)) in written.iter().enumerate() {
            prop_assert!(holds(window, *bounds), "{text} is cut off");
            let under = written[..index].iter().find(|(_, other)| overlap(*other, *bounds));
            prop_assert!(under.is_none(), "{text} overlaps {under:?}");
        }
    }

    #[test]
    fn any_size_can_be_drawn_and_clicked(
        setup in prop::sample::select(&SETUPS[..]),
        [width, height] in [(); 2].map(|()| prop_oneof![0..3u32, 0..200u32, Just(16384u32)]),
        fit in prop::sample::select(&FITS[..]),
    ) {
        let mut player = playing(&format!("{setup};set view.fit {fit};do overlay;size {width}x{height};key f3;key tab;key down"));
        let canvas = player.does("click-pixel 0 0;click 250 250").drawn();
        for [left, top, columns, rows] in canvas.batches.all.iter().filter_map(|batch| canvas.size.scissor(batch.key.clip)) {
            prop_assert!(left + columns <= width && top + rows <= height);
        }
        prop_assert!(player.state()["viewport"].as_array().unwrap().iter().all(Value::is_number));
    }

    #[test]
    fn a_click_in_the_window_reaches_the_point_that_the_equations_give(
        width in 480..3000u32, height in 360..2000u32, scale in 1.0..2.0, fraction in [0.01..0.99, 0.01..0.99],
        fit in prop::sample::select(&["letterbox", "stretch", "crop"][..]),
        zoom in prop_oneof![Just(String::new()), (1.0..100.0).prop_map(|zoom: f64| format!("zoom {zoom} 300 120"))],
    ) {
        let mut player = playing(&format!("scene bumper-golf;set view.fit {fit};size {width}x{height};scale {scale};{zoom}"));
        let ([x_min, x_max, y_min, y_max], [u, v, w, h]) = (player.numbers("ortho"), player.numbers("viewport"));
        player.does(&format!("click-pixel {} {}", u + w * fraction[0], f64::from(height) - (v + h * fraction[1])));
        let point = dvec2(x_min + (x_max - x_min) * fraction[0], y_min + (y_max - y_min) * fraction[1]);
        let velocity: [f64; 2] = serde_json::from_value(player.game()["velocity"].take()).unwrap();
        prop_assert!(DVec2::from(velocity).abs_diff_eq(0.04 * (point - 250.0), 1e-9));
    }
}

#[test]
fn no_label_shrinks_out_of_sight_or_loses_its_end() {
    let long_refusal = "scene alquerque;key f1;key tab;key tab;key tab;key tab;key enter;key x;key enter";
    let scenes = SCENES.iter().map(|descriptor| format!("scene {}", descriptor.name));
    let keys = scenes.clone().map(|scene| scene + ";key f1;key tab;key tab;key tab;key enter");
    let mut faults = std::collections::BTreeSet::new();
    for setup in SETUPS.into_iter().chain([long_refusal]).map(str::to_owned).chain(scenes).chain(keys) {
        let mut player = playing(&setup);
        for size in ["480x360", "640x400", "400x640", "800x600", "1280x720", "640x1000"] {
            let unit = player.does(&format!("size {size}")).layout().screen.scale()[0];
            for (text, bounds) in player.written() {
                // A long number may end in an ellipsis. A capital letter's height is 0.73 of the font size.
                let is_cut = text.strip_suffix('…').is_some_and(|start| {
                    start.ends_with(|last: char| !last.is_ascii_digit()) || start.contains('\u{a0}')
                });
                // A subscript is smaller than the letter that it belongs to.
                let is_subscript = ["min", "max", "new", "s", "x", "y", "1", "2"].contains(&text.as_str());
                if (is_cut && !text.ends_with(".…") && !text.ends_with("/…"))
                    || (!is_subscript && bounds.height() < 0.72 * 9.0 * unit)
                {
                    faults.insert(format!("{size} {:.1} {text}", bounds.height() / 0.727 / unit));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_cards_record_stands_clear_of_its_buttons() {
    for size in ["480x360", "640x1000", "800x600", "1280x720"] {
        let player = playing(&format!("scene practice;answer 1 1;scene menu;size {size}"));
        let (layout, written) = (player.layout(), player.written());
        let (_, record) = written
            .iter()
            .find(|(text, _)| text.starts_with("0 of 8") || text.starts_with("Next: Practise"))
            .unwrap();
        let [a, b] =
            [record.min, record.max].map(|corner| layout.screen.under(corner, player.ui.size).unwrap());
        let mut buttons =
            layout.placed.iter().filter(|placed| ["continue", "start"].contains(&placed.widget.id.0));
        assert!(buttons.all(|button| !overlap(button.rect, Rect::between(a, b))), "{size}");
    }
}

#[test]
fn no_two_buttons_share_a_key_and_tab_reaches_them_all() {
    for setup in SETUPS {
        let mut player = playing(setup);
        let mut enabled = player.layout().placed;
        enabled.retain(|placed| placed.widget.is_enabled);
        player.ui.focus.focused = None;
        for placed in &enabled {
            assert_eq!(player.does("key tab").ui.focus.focused, Some(placed.widget.id));
            let sharing = enabled.iter().filter(|other| other.widget.key == placed.widget.key);
            assert!(placed.widget.key.is_none() || sharing.count() == 1);
        }
    }
}

#[test]
fn no_key_presses_another_widget_of_the_same_id() {
    for setup in SETUPS.into_iter().chain(["scene alquerque;move 7-13;do new;move 17-13"]) {
        let layout = playing(setup).layout();
        for keyed in &layout.keyed {
            assert_eq!(layout.widget(keyed.id).unwrap().key, keyed.key, "{:?} after {setup}", keyed.id);
        }
    }
}

#[test]
fn no_fit_cuts_a_heading_or_a_result() {
    let sink = "key h;key h;wait 999;".repeat(2);
    for (setup, words) in [
        (format!("set golf_course.players 4;scene golf-course;{sink}"), &["Next player"][..]),
        (
            format!("scene golf-course;{}", format!("{sink}{sink}{sink}do next;").repeat(9)),
            &["Par", "You", "Total"],
        ),
        ("scene mini-golf".to_owned(), &["Number of shots taken: 0"]),
        ("scene alquerque;position B:G1:B".to_owned(), &["Green wins"]),
    ] {
        let mut player = playing(&setup);
        for fit in FITS {
            for size in ["1920x1080", "3000x500", "500x3000", "480x360"] {
                player.does(&format!("set view.fit {fit};size {size}"));
                let written = player.written();
                let stage = player.ui.stage();
                let [a, b] = [stage.scene_area().min, stage.scene_area().max]
                    .map(|corner| stage.split.screen.to_mouse(corner, stage.window));
                let stage = Rect::between(a, b);
                for word in words {
                    let is_whole = |bounds: &Rect| stage.contains(bounds.min) && stage.contains(bounds.max);
                    assert!(
                        written.iter().any(|(text, bounds)| text == word && is_whole(bounds)),
                        "{word}, {fit}, {size}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_frame_of_dice_has_as_many_shapes_however_long_the_game() {
    let endless = "set dice.multipliers 1 1 1 1 1 1;set dice.repeat_four 1;set dice.repeat_six 1.000001";
    let shapes = |rolls: u32| {
        let tiny = "set dice.die_radius 2.9;set dice.pip_radius 0.9";
        let canvas = playing(&format!("{endless};{tiny};scene dice;wait {}", 60 * rolls)).drawn();
        let on_tile = |kept: CachedTexture| {
            let mut tile = Canvas::new(kept.size, Color::BLACK);
            (kept.paint)(&mut tile, 0);
            cost(&tile).0
        };
        let dice =
            canvas.batches.all.iter().filter(|batch| batch.key.kind.name == "dome").map(|batch| batch.count);
        (dice.sum::<u32>(), super::cached_textures(&canvas).into_iter().map(on_tile).sum::<u32>())
    };
    let (short, long) = (shapes(100), shapes(300_000));
    assert!(long.0 == short.0 && short.1 >= 100 && long.1 < 70_000, "{short:?} {long:?}");
}
