//! The Options sheet. Its widgets replace all the others, but their shortcuts still work.

use glam::{DVec2, dvec2};

use crate::app::session::{OpenGame, RECENT_GAMES};
use crate::app::ui::controls::{self, new_game};
use crate::app::ui::key_list;
use crate::app::ui::layout::{Layout, Stack, pitch_for};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Color, TextStyle, min_paragraph_height, theme};
use crate::framework::geometry::{ClampedFraction, Rect};
use crate::framework::marks::key_rows;
use crate::framework::script::{self, Key};
use crate::framework::{Choice, Command, Id, Look, Part, SceneKind, SheetPage, Step, Widget, parts};

const MAX_SIZE: DVec2 = dvec2(760.0, 540.0);
const PADDING: ClampedFraction = ClampedFraction { fraction: 0.04, min: 0.0, max: 22.0 };
const TITLE: DVec2 = dvec2(96.0, 32.0);
const TABS_WIDTH: f64 = 400.0;
pub const CLOSE_WIDTH: f64 = 88.0;
const FOOTER: f64 = 20.0;
const MAX_CHOICE_HEIGHT: f64 = 72.0;
const COLUMN_GAP: f64 = 26.0;

/// Replaces the layout's contents with an empty sheet of at most `max_size`. Returns its inner area.
pub fn place_empty(layout: &mut Layout, max_size: DVec2) -> Stack {
    // Remove the panel and any card, because the sheet's edge would cut through their text.
    (layout.placed, layout.drawings, layout.list) = (Vec::new(), Vec::new(), None);
    let screen = layout.screen.ortho().to_rect().shrunk(8.0);
    let all = Rect::around(screen.center(), screen.size().min(max_size));
    layout.sheet = Some(all);
    layout.draw(move |pen, _| {
        pen.fill_outside(all.shrunk(14.0), Color::BLACK.faded(0.62));
        pen.card(all, 14.0, theme::CARD);
    });
    Stack(all.shrunk(PADDING.of(all.height())))
}

pub fn place_tabs(layout: &mut Layout, area: Rect, pages: Vec<(String, SheetPage)>, open: SheetPage) {
    for (index, (rect, (label, page))) in
        area.left(TABS_WIDTH).columns(pages.len(), 4.0).zip(pages).enumerate()
    {
        let tab = Widget {
            look: Look::Quiet,
            ..Widget::button(Id("tab", index), label, Command::Sheet(Some(page)))
        };
        layout.place(rect, tab.chosen_if(page == open));
    }
}

/// Places the Close button. Esc closes the sheet, and so does the key that opened it.
pub fn place_close(layout: &mut Layout, corner: Rect, own_key: Key) {
    let close = |id: &'static str, key| Widget::button(id, "Close", Command::Sheet(None)).key(key, "");
    layout.keyed.splice(..0, [close("close-sheet", Key::Escape), close("close-sheet-again", own_key)]);
    layout.place(corner, close("close-sheet", Key::Escape));
}

pub fn place(layout: &mut Layout, snapshot: &Snapshot, page: SheetPage) {
    let mut body = place_empty(layout, MAX_SIZE);
    let all = layout.sheet.unwrap_or_default();
    let (title, tabs) = body.take_top(TITLE.y, 12.0).split_x(TITLE.x, 0.0);
    layout.label(title, "Options", TextStyle::new(22.0, theme::TEXT).bold());
    let notice = snapshot
        .messages
        .notice_or_warning()
        .filter(|_| snapshot.focus.refused_field().is_none())
        .unwrap_or_default();
    let footer = body.take_bottom(FOOTER.max(min_paragraph_height(&notice.text, body.0.width())), 4.0);
    layout.paragraph(
        Rect { max: footer.max.with_y(all.max.y - 4.0), ..footer },
        notice.text,
        TextStyle::new(15.0, notice.tone.color()),
    );

    let game = snapshot.session.game();

    let mut pages = vec![
        ("Settings", SheetPage::Settings),
        (
            "Earlier games",
            if let SheetPage::EarlierGames(_) = page { page } else { SheetPage::EarlierGames(0) },
        ),
        ("Keys", SheetPage::Keys),
    ];
    pages.retain(|&(_, page)| game.is_some() || !matches!(page, SheetPage::EarlierGames(_)));
    let (tabs, corner) = tabs.split_right(CLOSE_WIDTH, 16.0);
    place_tabs(layout, tabs, pages.into_iter().map(|(label, page)| (label.to_owned(), page)).collect(), page);
    match (page, game) {
        (SheetPage::Settings, _) => place_settings(layout, snapshot, body.0),
        (SheetPage::EarlierGames(page), Some(game)) => {
            place_earlier_games(layout, snapshot, game, page, body.0)
        }
        (SheetPage::EarlierGames(_), None) | (SheetPage::Gallery(_), _) => {}
        (SheetPage::Keys, _) => place_keys(layout, snapshot, body.0),
    }

    place_close(layout, corner, Key::F1);
}

fn place_settings(layout: &mut Layout, snapshot: &Snapshot, area: Rect) {
    let mut columns = vec![controls::view::choices(snapshot)];
    if let Some(game) = snapshot.session.game().filter(|game| game.descriptor.kind != SceneKind::Page) {
        let seed = Widget::field("Seed", game.seed, |text| {
            Ok(Command::Steps(vec![Step::Seed(script::seed(text)?), Step::Restart]))
        });
        let first = Choice::of("Game", "The same seed gives the same game", vec![seed, new_game()]);
        columns.insert(
            0,
            [first]
                .into_iter()
                .chain(parts!(&layout.panel.parts, Part::Setup(choice) => choice.clone()))
                .chain(parts!(&layout.panel.parts, Part::Option(choice) => choice.clone()))
                .collect(),
        );
    }
    if let [game_items, view_items] = &mut columns[..]
        && game_items.len() > view_items.len() + 1
    {
        view_items.extend(game_items.pop());
    }
    let places: Vec<Rect> = area.columns(columns.len(), COLUMN_GAP).collect();
    let pitch = columns.iter().map(|choices| pitch_for(choices, places[0])).fold(MAX_CHOICE_HEIGHT, f64::min);
    for (column, choices) in places.into_iter().zip(columns) {
        layout.place_choices(&mut Stack(column), &choices, pitch);
    }
}

fn place_keys(layout: &mut Layout, snapshot: &Snapshot, area: Rect) {
    let lists = key_list::columns(snapshot, layout);
    let lines = lists.iter().map(|(_, keys)| keys.len() + 1).max().unwrap_or(1);
    for (column, (title, keys)) in area.columns(lists.len(), 20.0).zip(lists) {
        let rows = move || column.top(30.0 * lines as f64).rows(lines, 3.0);
        layout.label(rows().next().unwrap_or_default(), title, TextStyle::new(14.0, theme::ACCENT).bold());
        layout.draw(move |pen, _| key_rows(pen, rows().skip(1), &keys));
    }
}

fn place_earlier_games(layout: &mut Layout, snapshot: &Snapshot, open: &OpenGame, page: usize, area: Rect) {
    let games: Vec<&OpenGame> =
        snapshot.session.suspended().games_of(open.descriptor).skip(page * RECENT_GAMES).collect();
    let (line, area) = area.split_y(26.0, 8.0);
    let turn = |label, key, page| {
        Widget::button(label, label, Command::Sheet(Some(SheetPage::EarlierGames(page)))).key(key, "")
    };
    let newer = page.checked_sub(1).map(|page| turn("Newer", Key::PageUp, page));
    let older = (games.len() > RECENT_GAMES).then(|| turn("Older", Key::PageDown, page + 1));
    let (line, corner) = line.split_right(2.0 * CLOSE_WIDTH, 8.0);
    for (rect, button) in corner.columns(2, 5.0).zip([newer, older]) {
        if let Some(button) = button {
            layout.keyed.insert(0, button.clone());
            layout.place(rect, button);
        }
    }
    let text = match games.len() {
        0 => "There are no unfinished games.".to_owned(),
        ..=RECENT_GAMES if page == 0 => "Unfinished games, newest first.".to_owned(),
        _ => format!("Unfinished games, newest first. Page {}.", page + 1),
    };
    layout.label(line, text, TextStyle::new(14.0, theme::MUTED));
    let cells = area.columns(2, 12.0).flat_map(|column| column.rows(RECENT_GAMES / 2, 5.0));
    for (index, (rect, game)) in cells.zip(games).enumerate() {
        let label = match game.descriptor.kind {
            SceneKind::Page => game.scene.summary(),
            SceneKind::Game | SceneKind::Show => format!("Seed {} · {}", game.seed, game.scene.summary()),
        };
        let label = if game.is_discarded { format!("{label} · restarted") } else { label };
        layout.place(rect, Widget::button(Id("earlier", index), label, Command::Continue(game.serial)));
    }
}
