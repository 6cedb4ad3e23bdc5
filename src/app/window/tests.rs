//! Tests in a real window, for faults that cannot be caused from outside the process.

use std::process::Command;

use wgpu::CurrentSurfaceTexture as Acquired;
use winit::application::ApplicationHandler;
use winit::event::{DeviceId, Touch, TouchPhase, WindowEvent};
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::WindowId;

use super::*;
use crate::app::session::{Console, Session};
use crate::framework::settings::Settings;
use crate::renderer::gpu::{Backend, Offscreen};

#[path = "../../../tests/support/xvfb.rs"]
mod xvfb;

/// Runs some checks in the event loop, once the app's window is open.
struct Inside<'a>(App<'a>, fn(&mut App, &ActiveEventLoop));

impl ApplicationHandler<Wake> for Inside<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.resumed(event_loop);
        assert!(self.0.failure.is_none(), "{:?}", self.0.failure);
        self.1(&mut self.0, event_loop);
        self.0.exiting(event_loop);
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// A process can have only one event loop and one display, so the test runs itself again on a virtual display.
fn in_a_window(checks: fn(&mut App, &ActiveEventLoop)) {
    if std::env::var_os("IS_ON_XVFB").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap()]).env("IS_ON_XVFB", "1");
        let display = xvfb::Xvfb::start();
        let report = String::from_utf8(display.show_on(&mut again).output().unwrap().stdout).unwrap();
        return assert!(report.contains("1 passed"), "{report}");
    }
    let mut ui = Ui::new(Session::new(Settings::default(), 0, Console::silent()));
    ui.run("scene alquerque\nmove 7-13".as_bytes()).unwrap();
    let event_loop = EventLoop::with_user_event().with_any_thread(true).build().unwrap();
    let options =
        Options { size: Some(DEFAULT_SIZE), gpu: AdapterChoice::default(), shaders: Shaders::default() };
    let app = App::new(&mut ui, Autosave::default(), options, event_loop.create_proxy());
    event_loop.run_app(&mut Inside(app, checks)).unwrap();
}

#[track_caller]
fn assert_shows_within(tries: usize, app: &mut App, event_loop: &ActiveEventLoop) {
    let is_shown = (0..tries).any(|_| {
        app.draw(event_loop);
        !app.is_stale
    });
    assert!(is_shown && app.failure.is_none(), "{:?}", app.failure);
}

#[test]
fn a_lost_device_is_rebuilt_and_the_game_goes_on() {
    in_a_window(|app, event_loop| {
        let gpu = |app: &App| app.screen.as_ref().unwrap().painter.as_ref().unwrap().gpu.clone();
        assert_shows_within(1, app, event_loop);
        let before = Offscreen::new(&gpu(app)).capture(&app.canvas).unwrap();
        for _ in 0..8 {
            let lost = gpu(app);
            lost.device.destroy();
            assert!(lost.finish().is_err());
            drop(lost);
            assert_shows_within(2, app, event_loop);
            assert!(gpu(app).finish().is_ok());
        }
        assert!(Offscreen::new(&gpu(app)).capture(&app.canvas).unwrap().pixels == before.pixels);
    });
}

#[test]
fn a_surface_that_gives_no_frame_is_mended() {
    in_a_window(|app, event_loop| {
        assert_shows_within(1, app, event_loop);
        for (acquired, expected) in [
            (Acquired::Outdated, Shown::TryAgain),
            (Acquired::Lost, Shown::TryAgain),
            (Acquired::Validation, Shown::TryAgain),
            (Acquired::Timeout, Shown::TryLater),
            (Acquired::Occluded, Shown::TryLater),
        ] {
            assert_eq!(
                app.screen.as_mut().unwrap().finish(event_loop, &app.canvas, acquired).unwrap(),
                expected
            );
            assert_shows_within(1, app, event_loop);
        }
        let screen = app.screen.as_mut().unwrap();
        assert_eq!(
            screen.show(event_loop, &Canvas::new(WindowSize::new(800, 0), theme::BACKGROUND)).unwrap(),
            Shown::TryLater
        );
        assert!(
            (0..60).any(|_| screen.finish(event_loop, &app.canvas, Acquired::Lost).is_err()),
            "it must not retry for ever"
        );
    });
}

#[test]
fn a_dropped_script_opens_and_a_bad_one_changes_nothing() {
    in_a_window(|app, event_loop| {
        let folder = tempfile::tempdir().unwrap();
        for (script, title) in [("scene dice\nwiat 5", "Alquerque"), ("scene dice\nwait 5", "Dice")] {
            std::fs::write(folder.path().join("game.txt"), script).unwrap();
            app.window_event(
                event_loop,
                WindowId::dummy(),
                WindowEvent::DroppedFile(folder.path().join("game.txt")),
            );
            assert_eq!(app.ui.session.game().unwrap().descriptor.title, title);
        }
    });
}

#[test]
fn a_driver_that_takes_a_while_to_come_back_is_waited_for() {
    in_a_window(|app, event_loop| {
        let screen = app.screen.as_mut().unwrap();
        let real_backend = std::mem::replace(&mut screen.adapter.backend, Backend::Metal);
        assert_eq!(screen.finish(event_loop, &app.canvas, Acquired::Lost).unwrap(), Shown::TryMuchLater);
        for _ in 0..3 {
            assert_eq!(screen.show(event_loop, &app.canvas).unwrap(), Shown::TryMuchLater);
        }
        screen.adapter.backend = real_backend;
        assert_shows_within(2, app, event_loop);
    });
}

#[test]
fn an_adapter_that_keeps_failing_is_given_up_for_the_next() {
    in_a_window(|app, event_loop| {
        let screen = app.screen.as_mut().unwrap();
        let first = screen.adapter.clone();
        for _ in 0..6 {
            assert_eq!(screen.adapter, first);
            screen.finish(event_loop, &app.canvas, Acquired::Lost).unwrap();
        }
        assert_ne!(screen.adapter, first);
        assert_shows_within(2, app, event_loop);
    });
}

#[test]
fn with_frames_alone_as_in_a_drag_on_windows_time_passes_and_the_proof_runs() {
    in_a_window(|app, event_loop| {
        app.ui.run("scene dice\ndo overlay".as_bytes()).unwrap();
        assert!(app.ui.pending_probes().is_some());
        xvfb::eventually("ticks and a verdict", || {
            app.window_event(event_loop, WindowId::dummy(), WindowEvent::RedrawRequested);
            (app.ui.session.game().unwrap().tick > 0 && app.ui.pending_probes().is_none()).then_some(())
        });
    });
}

#[test]
fn one_finger_drags_a_piece_and_a_second_is_ignored() {
    in_a_window(|app, event_loop| {
        app.sync_size();
        let spots = app.ui.snapshot().accessibility_tree();
        for (id, phase, point) in [
            (7, TouchPhase::Started, 19),
            (8, TouchPhase::Started, 3),
            (8, TouchPhase::Ended, 3),
            (7, TouchPhase::Ended, 7),
        ] {
            let spot = spots.iter().find(|item| item.label.starts_with(&format!("Point {point},"))).unwrap();
            let location = spot.bounds.center().to_array().into();
            let touch = Touch { device_id: DeviceId::dummy(), phase, location, force: None, id };
            app.window_event(event_loop, WindowId::dummy(), WindowEvent::Touch(touch));
        }
        assert!(app.ui.snapshot().accessibility_tree().iter().any(|item| item.label == "Blue played 19x7."));
    });
}
