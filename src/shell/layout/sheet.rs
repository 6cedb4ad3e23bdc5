//! The Options sheet. Its widgets take the place of all others, whose keys go on working.

use glam::dvec2;

use super::{Layout, Stack, pitch_for};
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{Choice, Id, Kind, Look, Request, Step, Widget};
use crate::script::{self, Key};
use crate::shell::commands::Command;
use crate::shell::controls::{Controls, new_game};
use crate::shell::sheet::Page;
use crate::shell::{Shell, view_controls};

pub struct SheetPlaces {
    pub all: Rect,
    pub title: Rect,
    pub body: Rect,
    /// For a notice, since the panel does not show.
    pub foot: Rect,
}

pub fn place(layout: &mut Layout, shell: &Shell, page: Page) {
    layout.placed.clear();
    layout.captions.clear();
    layout.places.list = None;
    let screen = layout.screen.ortho().to_rect().shrunk(8.0);
    let all = Rect::around(screen.center(), screen.size().min(dvec2(760.0, 540.0)));
    let mut body = Stack(all.shrunk((0.04 * all.height()).min(22.0)));
    let (title, tabs) = body.take_top(32.0, 12.0).split_x(96.0, 0.0);
    let foot = body.take_bottom(20.0, 4.0);
    let foot = Rect { max: foot.max.with_y(all.max.y - 4.0), ..foot };

    let game = shell.arcade.game();

    let mut pages =
        vec![("Settings", Page::Settings), ("Earlier games", Page::EarlierGames), ("Keys", Page::Keys)];
    pages.retain(|&(_, page)| game.is_some() || page != Page::EarlierGames);
    let (tabs, corner) = tabs.split_x(tabs.width() - 104.0, 16.0);
    for (rect, (label, each)) in tabs.split_x(400.0, 0.0).0.columns(pages.len(), 4.0).zip(pages) {
        let tab = Widget { look: Look::Quiet, ..Widget::button(label, label, Command::Sheet(Some(each))) };
        layout.place(rect, tab.chosen_if(each == page));
    }
    match (page, game) {
        (Page::Settings, _) => place_settings(layout, shell, body.0),
        (Page::EarlierGames, Some(game)) => place_earlier_games(layout, shell, game, body.0),
        (Page::EarlierGames, None) | (Page::Keys, _) => {}
    }

    let close = |id: &'static str, key| Widget::button(id, "Close", Command::Sheet(None)).named_key(key);
    layout.keyed.splice(..0, [close("close-sheet", Key::Escape), close("close-sheet-again", Key::F1)]);
    layout.place(corner, close("close-sheet", Key::Escape));
    layout.places.sheet = Some(SheetPlaces { all, title, body: body.0, foot });
}

fn place_settings(layout: &mut Layout, shell: &Shell, room: Rect) {
    let mut columns = vec![view_controls::choices(shell)];
    if let Some(game) = shell.arcade.game().filter(|game| game.listing.kind != Kind::Page) {
        let controls = Controls::gather(shell, game, &mut game.scene.panel(shell.view(0.0)));
        let seed = Widget::field("Seed", game.seed, |text| {
            Ok(Request::Steps(vec![Step::Seed(script::seed(text)?), Step::Restart]))
        });
        let note = "The same seed gives a friend the same game".to_owned();
        let first = Choice { title: "Game", note, widgets: vec![seed, new_game()] };
        columns.insert(0, [first].into_iter().chain(controls.setup).chain(controls.options).collect());
    }
    if let [of_game, of_view] = &mut columns[..]
        && of_game.len() > of_view.len() + 1
    {
        of_view.extend(of_game.pop());
    }
    let places: Vec<Rect> = room.columns(columns.len(), 26.0).collect();
    let pitch = columns.iter().map(|choices| pitch_for(choices, places[0])).fold(72.0, f64::min);
    for (column, choices) in places.into_iter().zip(columns) {
        layout.place_choices(&mut Stack(column), choices, pitch);
    }
}

fn place_earlier_games(layout: &mut Layout, shell: &Shell, open: &OpenGame, room: Rect) {
    let games = shell.arcade.shelf().games().iter().filter(|game| game.listing == open.listing);
    let cells = room.split_y(22.0, 8.0).1.columns(2, 12.0).flat_map(|column| column.rows(10, 5.0));
    for (index, (rect, game)) in cells.zip(games).enumerate() {
        let label = match game.listing.kind {
            Kind::Page => game.scene.summary(),
            Kind::Game | Kind::Show => format!("Seed {} · {}", game.seed, game.scene.summary()),
        };
        layout.place(rect, Widget::button(Id("earlier", index), label, Command::Continue(game.serial)));
    }
}
