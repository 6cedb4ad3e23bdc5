//! A student's own shapes and OpenGL calls in the lab.

use serde_json::{Value, json};

use crate::app::ui::tests::{Player, playing};
use crate::framework::TaskRunner;

fn pasted(code: &str) -> Player {
    let mut player = playing("scene viewport-lab");
    player.ui.paste(Ok(code.to_owned()));
    let steps = player.ui.session.game().unwrap().steps_since(&Default::default());
    let save = crate::framework::script::header() + &crate::framework::step::to_text(&steps);
    assert_eq!(playing(&save).game(), player.game(), "its save is the same");
    player
}

#[test]
fn a_figure_is_typed_dragged_and_drawn() {
    let mut player = playing("scene viewport-lab;ortho 0 10 0 10;figure (5, 5), (15, 5), (5, 15)");
    assert_eq!(
        player.game()["figure"][0]["visible"],
        json!([[5.0, 5.0], [10.0, 5.0], [10.0, 10.0], [5.0, 10.0]])
    );
    assert!(player.shows("1010") && player.shows("Sutherland–Hodgman: right edge"));

    let [first, second, third] = player.probes()[..] else { panic!("three corners") };
    assert_eq!(
        player.drags(second, first.lerp(second, 0.3)).game()["figure"][0]["points"][1],
        json!([8.0, 5.0])
    );
    player.does("key u;key d");
    for corner in [third, second] {
        player.drags(corner, corner);
    }
    assert_eq!(
        player.game()["figure"],
        json!([{"points": [[5.0, 15.0], [15.0, 5.0]], "visible": [[10.0, 10.0], [10.0, 10.0]], "mapped": [[550.0, 450.0], [550.0, 450.0]]}])
    );
    assert!(player.clicks("Liang–Barsky").says("enters"));
    assert_eq!(player.does("figure house").game()["figure"], Value::Null);
    assert!(player.tries("figure 1,2").unwrap_err().0.contains("from 2"));
}

const PROJECTION: &str =
    "glMatrixMode(GL_PROJECTION); gluOrtho2D(0, 100, 0, 100); glMatrixMode(GL_MODELVIEW);";
const SQUARE: &str = "glRecti(10, 10, 30, 30);";

/// The `points` of each shape.
fn points(player: &Player) -> Vec<Vec<[f64; 2]>> {
    let figure = player.game()["figure"].take();
    let shapes = figure.as_array().unwrap_or_else(|| panic!("{}", player.status()));
    shapes.iter().map(|shape| serde_json::from_value(shape["points"].clone()).unwrap()).collect()
}

/// Calls as `apitrace dump` prints them, after those that open a window of 400 by 300.
fn trace(calls: &str) -> String {
    let opening = "glXMakeCurrent(dpy = 0x1, drawable = 2, ctx = 0x3); glViewport(x = 0, y = 0, width = 400, height = 300);";
    let all = format!("{opening} {calls}");
    let lines =
        all.split_terminator(';').enumerate().map(|(number, call)| format!("{number} {}\n", call.trim()));
    "// process.name = \"./program\"\n".to_owned() + &lines.collect::<String>()
}

#[test]
fn matrices_multiply_and_the_last_call_acts_first() {
    for (calls, ortho, expected) in [
        ("gluOrtho2D(0, 9, 0, 9); glTranslatef(5, 0, 0); glRotatef(90, 0, 0, 1);", [0, 9, 0, 9], [3, 1]),
        ("gluOrtho2D(0, 9, 0, 9); glRotated(90, 0, 0, 1); glTranslated(5, 0, 0);", [0, 9, 0, 9], [-2, 6]),
        (
            "glScalef(2, 3, 1); glPushMatrix(); glTranslatef(7, 7, 0); glPopMatrix(); glPopMatrix();",
            [-1, 1, -1, 1],
            [2, 6],
        ),
        ("glMultMatrixf({1, 0, 0, 0, 3, 1, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1});", [-1, 1, -1, 1], [17, 2]),
        // Half a unit of normalised device coordinates is a quarter of the clipping window.
        ("glTranslatef(0.5, 0, 0); gluOrtho2D(0, 8, 8, 0);", [0, 8, 8, 0], [3, 2]),
        // A point is visible only if the second call maps it to between 0 and 4.
        ("gluOrtho2D(0, 4, 0, 4); gluOrtho2D(0, 4, 0, 4);", [2, 10, 2, 10], [1, 2]),
        (
            "glMatrixMode(GL_PROJECTION); glOrtho(0, 8, 0, 4, -1, 1); glMatrixMode(GL_MODELVIEW); glLoadIdentity();",
            [0, 8, 0, 4],
            [1, 2],
        ),
        ("glMatrixMode(GL_TEXTURE); glScalef(9, 9, 9);", [-1, 1, -1, 1], [1, 2]),
    ] {
        // A call between glBegin and glEnd is an error, and does nothing.
        let player =
            pasted(&format!("{calls} glBegin(GL_POINTS); glScalef(5, 5, 5); glVertex2i(1, 2); glEnd();"));
        assert_eq!(player.game()["ortho"], json!(ortho.map(f64::from)), "{calls}");
        assert_eq!(points(&player), [[expected.map(f64::from)]], "{calls}");
    }
}

#[test]
fn each_mode_joins_its_vertices() {
    let vertices: String = (0..6).map(|index| format!("glVertex2f({index}, {});", index % 2)).collect();
    for (mode, expected) in [
        ("POINTS", "0 1 2 3 4 5"),
        ("LINES", "01 23 45"),
        ("LINE_STRIP", "01 12 23 34 45"),
        ("LINE_LOOP", "01 12 23 34 45 50"),
        ("TRIANGLES", "012 345"),
        ("TRIANGLE_STRIP", "012 123 234 345"),
        ("TRIANGLE_FAN", "012 023 034 045"),
        ("QUADS", "0123"),
        ("QUAD_STRIP", "0132 2354"),
        ("POLYGON", "012345"),
    ] {
        let shapes = points(&pasted(&format!("glBegin(GL_{mode}); {vertices} glEnd();")));
        let indices: Vec<String> =
            shapes.iter().map(|shape| shape.iter().map(|[x, _]| x.to_string()).collect()).collect();
        assert_eq!(indices.join(" "), expected);
    }
}

#[test]
fn a_vertex_reads_the_same_however_it_is_written() {
    for code in [
        "glBegin(GL_POINTS); glVertex2i(8.9, 010 / 1.0 - 4); glEnd();",
        "glBegin(0); glVertex4f(16.f, 12, 0, 2); glEnd();",
        "#include <GL/glut.h>\r\nvoid display(void)\r\n{\r\n glBegin (GL_POINTS); /* if (a)\r\n */ glVertex3d(010, 6, 0); // for\r\n glEnd();\r\n}",
        "from OpenGL.GL import *\ndef display():\n  glBegin(GL_POINTS)  # one\n  glVertex2fv([8, 6])\n  glEnd()",
        "gl.glBegin(GL2.GL_POINTS); gl.glVertex2s((int) 8.5, 12 / 2); gl.glEnd();",
        &trace("glBegin(mode = GL_POINTS); glVertex3dv(v = {8, 6, 0}); glEnd(); glFlush();")
            .replace('\n', "\r\n"),
    ] {
        assert_eq!(points(&pasted(code)), [[[8.0, 6.0]]], "{code}");
    }
}

#[test]
fn a_list_that_draws_nothing_changes_only_its_rectangles_and_stays_exact() {
    let (mut player, before) =
        (pasted("gluOrtho2D(0, 1.0/3, 0, (int)480.9)"), playing("scene viewport-lab").game());
    assert!(player.says("1/3") || player.shows("1/3"));
    let game = player.game();
    assert_eq!(
        (&game["ortho"], &game["viewport"]),
        (&json!([0.0, 1.0 / 3.0, 0.0, 480.0]), &before["viewport"])
    );
    player.ui.paste(Ok("glViewport(0, 0, 0.5, 0.25);".to_owned()));
    assert_eq!(
        (&player.game()["ortho"], &player.game()["viewport"]),
        (&game["ortho"], &json!([0.0, 0.0, 0.5, 0.25]))
    );
    assert_eq!(player.game()["figure"], Value::Null);
}

#[test]
fn each_viewport_has_its_clipping_window_and_its_shapes() {
    let mut player = pasted(
        "glViewport(0, 0, 400, 600); gluOrtho2D(-4, 4, -4, 4);
         glBegin(GL_LINES); glVertex2i(-8, 0); glVertex2i(0, 2); glEnd();
         glViewport(400, 0, 400, 600); glLoadIdentity(); gluOrtho2D(0, 4, 0, 6); glRectf(7, 0, 8, 1);",
    );
    let game = player.game();
    assert_eq!(game["viewports"], json!([[0.0, 0.0, 400.0, 600.0], [400.0, 0.0, 400.0, 600.0]]));
    assert_eq!(game["figure"][0]["visible"], json!([[-4.0, 1.0], [0.0, 2.0]]));
    assert_eq!(game["figure"][0]["mapped"], json!([[0.0, 375.0], [200.0, 450.0]]));
    assert!(game["blank"].is_null() && player.status().contains("Viewport 2 is empty"));
    assert!(!player.does("key f").status().contains("empty"));
    assert_eq!(player.does("key v").game()["ortho"], json!([-4.0, 4.0, -4.0, 4.0]));
}

#[test]
fn state_carries_over_and_the_last_whole_frame_shows() {
    let frame = "glClear(mask = GL_COLOR_BUFFER_BIT); glTranslatef(x = 0.25, y = 0, z = 0);
        glBegin(mode = GL_POINTS); glVertex2f(x = 0, y = 0); glEnd();";
    let player = pasted(&trace(&format!(
        "{}{frame}",
        format!("{frame} glXSwapBuffers(dpy = 0x1, drawable = 2);").repeat(2)
    )));
    assert_eq!(points(&player), [[[0.5, 0.0]]]);
    assert_eq!(player.game()["figure"][0]["mapped"], json!([[300.0, 150.0]]));

    let without_a_window = "1 glOrtho(left = 0, right = 9, bottom = 0, top = 9, zNear = -1, zFar = 1)\n";
    let player = pasted(&format!("{without_a_window}{}", trace(&format!("{frame} glFlush();"))));
    assert_eq!(player.game()["ortho"], json!([-1.0, 1.0, -1.0, 1.0]));
}

#[test]
fn the_near_plane_cuts_a_shape() {
    let line =
        "glOrtho(0, 8, 0, 8, 1, 5); glBegin(GL_LINES); glVertex3i(0, 0, 0); glVertex3i(8, 4, -4); glEnd();";
    assert_eq!(points(&pasted(line)), [[[2.0, 1.0], [8.0, 4.0]]]);
}

#[test]
fn a_blank_window_gets_its_cause() {
    let line = "glVertex2i(10, 10); glVertex2i(30, 30);";
    let clear = "glClear(GL_COLOR_BUFFER_BIT);";
    let double = "0 glXChooseFBConfig(dpy = 0x1, attribList = {GLX_DOUBLEBUFFER, True, 0})\n";
    for (calls, cause, fit_helps) in [
        (SQUARE.to_owned(), "Without an ortho call", true),
        (
            format!("{PROJECTION} glTranslatef(100, 0, 0); {SQUARE}"),
            "The figure is outside the clipping window",
            true,
        ),
        (format!("gluOrtho2D(0, 1e5, 0, 1e5); {SQUARE}"), "too small", true),
        (format!("{PROJECTION} gluOrtho2D(0, 100, 0, 100); {SQUARE}"), "multiplied", true),
        (format!("gluOrtho2D(0, 100, 0, 100); glLoadIdentity(); {SQUARE}"), "resets", true),
        (format!("glOrtho(0, 100, 0, 100, 0, 0); {SQUARE}"), "two equal planes", true),
        (format!("glOrtho(0, 100, 0, 100, 1, 50); {SQUARE}"), "near or the far plane", false),
        (format!("{PROJECTION} glBegin(GL_LINE); {line} glEnd();"), "invalid mode", false),
        (format!("{PROJECTION} glBegin(GL_LINES); {line} glFlush();"), "no glEnd", false),
        (format!("{PROJECTION} {line}"), "outside glBegin", false),
        (format!("{PROJECTION} glBegin(GL_TRIANGLES); {line} glEnd();"), "too few", false),
        (format!("{PROJECTION} glRecti(10, 10, 10, 30);"), "no area", false),
        (format!("{PROJECTION} glClearColor(1, 1, 1, 0); {clear} {SQUARE}"), "clear colour", false),
        (format!("{PROJECTION} {clear} glColor3i(255, 0, 0); {SQUARE}"), "clear colour", false),
        (format!("{PROJECTION} {SQUARE} {clear}"), "erases", false),
        (format!("{PROJECTION} glViewport(900, 0, 9, 9); {SQUARE}"), "outside the 800 × 600 window", false),
        (double.to_owned() + &trace(&format!("{PROJECTION} {SQUARE} glFlush();")), "no swap", false),
        (format!("glutInitDisplayMode(GLUT_DOUBLE); {PROJECTION} {SQUARE} glFlush();"), "no swap", false),
        (format!("{PROJECTION} glutCreateWindow(\"a\"); {SQUARE}"), "Without an ortho call", true),
        (
            "glBegin(GL_LINES); glVertex2i(1, 1); glVertex2i(5, 4); glEnd();".to_owned(),
            "Without an ortho call",
            true,
        ),
        ("glRotatef(90, 1, 0, 0); glRectf(0, 0, 0.5, 0.5);".to_owned(), "no area", false),
    ] {
        let mut player = pasted(&calls);
        let blank = player.game()["blank"].as_str().unwrap_or_default().to_owned();
        assert!(blank.contains(cause) && player.status().contains(&blank), "{calls}: {}", player.status());
        assert!(player.game()["figure"].is_array(), "the house is not the program's");
        assert_eq!(player.does("key f").game()["blank"].is_null(), fit_helps, "{calls}");
    }
}

#[test]
fn a_window_with_a_lit_pixel_is_not_blank() {
    for calls in [
        format!("{PROJECTION} glClear(GL_COLOR_BUFFER_BIT); glClearColor(1, 1, 1, 0); {SQUARE}"),
        format!("{PROJECTION} glClear(GL_COLOR_BUFFER_BIT); glColor3ub(0, 0, 255); {SQUARE}"),
        format!("{PROJECTION} {SQUARE} glutSwapBuffers(); glClear(GL_COLOR_BUFFER_BIT);"),
        "glPointSize(20); glPointSize(0); glBegin(0x0000); glVertex2f(1.01, 0); glEnd();".to_owned(),
        format!("gluOrtho2D(0, 8000, 0, 6000); {SQUARE}"),
        format!("glOrtho(0, 100, 0, 100, 0, 50); {SQUARE}"),
    ] {
        let game = pasted(&calls).game();
        assert!(game["blank"].is_null() && game["figure"].is_array(), "{calls}");
    }
}

#[test]
fn what_is_not_modelled_is_named_and_gets_no_verdict() {
    for (calls, name) in [
        (format!("{SQUARE} glDrawArrays(GL_LINES, 0, 2);"), "vertex arrays"),
        (format!("glEnable(GL_LIGHTING); {SQUARE}"), "GL_LIGHTING"),
        (format!("{SQUARE} glCallList(1);"), "display lists"),
        (format!("{SQUARE} gluPerspective(60, 1, 1, 9); {SQUARE}"), "perspective"),
        (
            trace(&format!(
                "{SQUARE} glFlush(); glXMakeCurrent(dpy = 0x1, drawable = 7, ctx = 0x8); {SQUARE}"
            )),
            "a second window",
        ),
        (trace(SQUARE), "no glFlush"),
    ] {
        let player = pasted(&calls);
        assert!(
            player.status().contains(name) && player.game()["blank"].is_null(),
            "{calls}: {}",
            player.status()
        );
    }
}

#[test]
fn what_cannot_be_run_is_refused_and_changes_nothing() {
    let before = playing("scene viewport-lab").game();
    for (code, causes) in [
        (
            format!("{PROJECTION}\nfor (;;) {SQUARE}"),
            &["line 2", "a loop", "apitrace trace", "apitrace dump"][..],
        ),
        (format!("/* a\nb */ {SQUARE}\nif (a) {SQUARE}\nwhile (b);"), &["line 3", "a branch"]),
        (format!("float x = 1;\n{SQUARE}"), &["line 1", "a variable"]),
        (format!("#define W 9\n{SQUARE}"), &["line 1", "a variable"]),
        ("void reshape(int w, int h) {\nglViewport(0, 0, w, h); }".to_owned(), &["line 2", "a variable"]),
        (format!("void a() {{ {SQUARE} }}\nvoid b() {{ {SQUARE} }}"), &["line 2", "another function"]),
        (format!("{SQUARE}\nhouse();"), &["line 2", "another function"]),
        ("gluOrtho2D(0, 640 / 480, 0, 1);".to_owned(), &["c drops"]),
        ("gluOrtho2D(0, 0, 9, 9);".to_owned(), &["left, right"]),
        (format!("gluPerspective(60, 1, 1, 9); {SQUARE}"), &["perspective"]),
        (trace("glClear(mask = GL_COLOR_BUFFER_BIT); glFlush();"), &["draws nothing"]),
        (PROJECTION.repeat(9) + SQUARE, &["multiply"]),
        (SQUARE.repeat(12_501), &["50000 vertices"]),
        ("gl".repeat(32_000_001), &["64 mb"]),
    ] {
        let player = pasted(&code);
        let status = player.status().to_lowercase();
        assert!(
            causes.iter().all(|cause| status.contains(cause)) && player.game() == before,
            "{causes:?}: {status}"
        );
    }
}

#[test]
fn a_long_trace_is_read_on_another_thread_and_only_its_frame_is_saved() {
    let (woken, wakes) = std::sync::mpsc::channel();
    let mut player = playing("scene viewport-lab");
    player.ui.session.runner = TaskRunner::for_window(move || woken.send(()).unwrap());
    player.ui.paste(Ok(trace(
        &format!("glClear(mask = GL_COLOR_BUFFER_BIT); {SQUARE} glFlush();").repeat(20_000),
    )));
    wakes.recv().unwrap();
    player.ui.collect_paste().unwrap();
    assert_eq!((points(&player).len(), &player.game()["window"]), (1, &json!([400, 300])));
    let steps = player.ui.session.game().unwrap().steps_since(&Default::default());
    assert!(crate::framework::step::to_text(&steps).len() < 500);
}

#[test]
fn calls_of_version_1_give_the_figures_that_they_gave() {
    let polygon = |vertices: &str| format!("glBegin(GL_POLYGON) {vertices} glEnd()");
    let (point, segment) = (polygon("glVertex2d(1/4, 2)"), polygon("glVertex2d(0, 0) glVertex2d(3, 4)"));
    let line = format!(
        "calls /* Took 3 ranges. */ glutInitWindowSize(640, 480) gluOrtho2D(0, 9, 0, 9) glViewport(0, 0, width, height) \
         gluOrtho2D(0, 5, 0, 5) {point} glViewport(1, 2, 30, 40) gluOrtho2D(0, 4/3, 0, 8) {segment}"
    );
    for version in ["", "version 1;"] {
        let player = playing(&format!("{version}scene viewport-lab;{line}"));
        assert_eq!(points(&player), [vec![[0.25, 2.0]], vec![[0.0, 0.0], [3.0, 4.0]]]);
        assert_eq!(player.game()["viewports"], json!([[0.0, 0.0, 640.0, 480.0], [1.0, 2.0, 30.0, 40.0]]));
        assert_eq!(player.game()["ortho"], json!([0.0, 4.0 / 3.0, 0.0, 8.0]));
    }
    let twice = "scene viewport-lab;calls gluOrtho2D(0, 4, 0, 4) gluOrtho2D(0, 4, 0, 4)";
    assert_eq!(playing(twice).game()["ortho"], json!([0.0, 4.0, 0.0, 4.0]));
    assert_eq!(playing(&format!("version 2;{twice}")).game()["ortho"], json!([2.0, 10.0, 2.0, 10.0]));
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn no_text_makes_a_paste_panic(code in "(gluOrtho2D|glViewport|glBegin\\(GL_LINES\\)|glEnd\\(\\)|glVertex2f|\\(0,1,2,3\\)|\\(1,w\\)|def |for |#define |void f|[-+*/(){},;='\"#wé1 \n]){0,30}") {
        pasted(&code).drawn();
    }

    #[test]
    fn no_numbers_make_a_paste_panic(
        calls in "((gluOrtho2D|glViewport|glRectf|glRotatef|glVertex4f|glColor4ub)\\(N,N,N,N\\)|(glScalef|glTranslatef)\\(N,N,N\\)|glBegin\\([0-9]\\)|glEnd\\(\\)){1,8}",
        numbers in proptest::collection::vec("0|1|-1|300|1e-30|1e9|1e300|nan", 32),
    ) {
        let code = numbers.iter().fold(calls, |code, number| code.replacen('N', number, 1));
        pasted(&code).does("key f").drawn();
    }
}
