//! A student's own shapes and programs in the lab.

use super::*;

fn pasted(code: &str) -> Player {
    let mut player = playing("scene viewport-lab");
    player.shell.paste(Ok(code.to_owned()));
    let steps = player.shell.arcade.game().unwrap().steps_since(&Default::default());
    assert_eq!(playing(&crate::scenes::step::to_text(&steps)).game(), player.game(), "its save is the same");
    player
}

#[test]
fn a_figure_is_typed_dragged_and_drawn() {
    let mut player = playing("scene viewport-lab;ortho 0 10 0 10;figure (5, 5), (15, 5), (5, 15)");
    assert_eq!(
        player.game()["figure"][0]["visible"],
        json!([[5.0, 5.0], [10.0, 5.0], [10.0, 10.0], [5.0, 10.0]])
    );
    assert!(player.shows("1010") && player.shows("After the right edge"));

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
        json!([{"points": [[5.0, 15.0], [15.0, 5.0]], "visible": [[10.0, 10.0], [10.0, 10.0]]}])
    );
    assert!(player.clicks("Liang–Barsky").says("enters"));
    assert_eq!(player.does("figure house").game()["figure"], Value::Null);
    assert!(player.tries("figure 1,2").unwrap_err().0.contains("from 2"));
}

#[test]
fn constants_are_read_as_each_language_writes_them() {
    for code in [
        "#define W 320\r\n# define H (W * 3 / 4) // high\r\nvoid init() { gluOrtho2D(0, W, 0, H); }\r\nint main() { glutInitWindowSize(2 * W, 2 * H); init(); }",
        "constexpr GLint w = 640, h{};\nstatic const float half = 0.5f;\nvoid resized(int w, int h) {\n glViewport(0, 0, w, h); gluOrtho2D(0.0, (GLdouble) w * half, 0, h * half); }\nint main(int n, char **v) { glutInitWindowSize(w, 480); puts(\"gluOrtho2D(\"); }",
        "from OpenGL.GL import *\nwidth, height = 640, 480  # don't change\ndef draw():\n    glOrtho(0, width // 2, 0, height / 2, -1, 1)\nglutInitWindowSize(width, height)\nglutDisplayFunc(draw)",
        "<canvas id=\"c\" width=\"640\" height=\"480\"></canvas><script>const k = 2;\ngl.viewport(0, 0, canvas.width, canvas.height); let m = ortho(0, canvas.width / k, 0, canvas.height / k, -1, 1);</script>",
    ] {
        let player = pasted(code);
        let game = player.game();
        assert_eq!(
            [&game["ortho"], &game["viewport"]],
            [&json!([0.0, 320.0, 0.0, 240.0]), &json!([0.0, 0.0, 640.0, 480.0])],
            "{code}: {}",
            player.status()
        );
    }
    assert!(pasted("gluOrtho2D(0, 640 / 480, 0, 1);").status().contains("C drops"));
    assert_eq!(pasted("gluOrtho2D(0, 640 / 480, 0, 1);").game(), playing("scene viewport-lab").game());
    assert_eq!(
        pasted("gluOrtho2D(0, 640.0 / 320, 0, (int)480.9);").game()["ortho"],
        json!([0.0, 2.0, 0.0, 480.0])
    );
    assert!(!pasted("gluOrtho2D(0, 0, 9, 9);").status().contains("write"));
}

#[test]
fn each_viewport_has_its_range_and_its_shapes() {
    let mut player = pasted(
        "void bar(float x) { glRectf(x, 0, x + 1, 1); }
         void show() {
           glViewport(0, 0, 400, 600); gluOrtho2D(-4, 4, -4, 4);
           glBegin(GL_LINE_STRIP); glVertex2i(-8, 0); glVertex3f(0, 2, 0); glVertex2i(1, 1); glEnd();
           glBegin(GL_POLYGON); for (int i = 0; i < 9; i++) { glVertex2f(i, 2); } glEnd();
           glViewport(400, 0, 400, 600); gluOrtho2D(0, 4000, 0, 6000); glRotatef(9, 0, 0, 1); bar(7);
         }",
    );
    let game = player.game();
    assert_eq!(game["viewports"], json!([[0.0, 0.0, 400.0, 600.0], [400.0, 0.0, 400.0, 600.0]]));
    assert_eq!(game["figure"][0]["visible"], json!([[-4.0, 1.0], [0.0, 2.0]]));
    assert_eq!(
        (game["figure"].as_array().unwrap().len(), &game["figure"][2]["points"][2]),
        (3, &json!([8.0, 1.0]))
    );
    assert!(
        ["In viewport 2", "too small", "a loop and glRotate"]
            .iter()
            .all(|part| player.status().contains(part)),
        "{}",
        player.status()
    );

    let [left, right, ..] =
        serde_json::from_value::<[f64; 4]>(player.clicks("Fit the range").game()["ortho"].take()).unwrap();
    assert!(left < 7.0 && right > 8.0 && right - left < 2.0 && !player.status().contains("too small"));
    assert_eq!(player.does("key v").game()["ortho"], json!([-4.0, 4.0, -4.0, 4.0]));
}

#[test]
fn with_no_range_a_program_has_opengls_own_and_is_told_why_nothing_shows() {
    let player = pasted(
        "glBegin(GL_TRIANGLES); glVertex2f(100, 100); glVertex2f(200, 100); glVertex2f(150, 200); glEnd();",
    );
    assert_eq!(player.game()["ortho"], json!([-1.0, 1.0, -1.0, 1.0]));
    assert!(player.status().contains("outside the range"));
}

#[test]
fn a_program_past_the_limits_is_refused() {
    for (code, cause) in [
        ("glRectf(0, 0, 1, 1);".repeat(501), "2000 vertices"),
        ("glViewport(1, 1, 9, 9); glRectf(0, 0, 1, 1);".repeat(17), "16 viewports"),
        (format!("void f() {{ {} }} int main() {{ f(); }}", "f();".repeat(50)), "too often"),
    ] {
        assert!(pasted(&code).status().contains(cause), "{cause}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn no_text_makes_a_paste_panic(code in "(gluOrtho2D|glViewport|glBegin\\(GL_LINES\\)|glEnd\\(\\)|glVertex2f|\\(0,1,2,3\\)|\\(1,w\\)|def |for |#define |void f|[-+*/(){},;='\"#wé1 \n]){0,30}") {
        pasted(&code).drawn();
    }
}

#[test]
fn a_branch_is_taken_as_its_comparison_says() {
    let in_c = |width: u32| {
        format!("void reshape(int w, int h) {{ if (h == 0) h = 1; glViewport(0, 0, w, h);
        if (w <= h) gluOrtho2D(0, 30, 0, 30.0 * h / w); else if (w > 5000) {{ gluOrtho2D(0, 1, 0, 1); }} else gluOrtho2D(0, 30.0 * w / h, 0, 30); }}
        int main() {{ glutInitWindowSize({width}, 600); glutReshapeFunc(reshape); glutMainLoop(); }}")
    };
    let in_python = |width: u32| {
        format!(
            "def reshape(w, h):\n  if h == 0:\n    h = 1\n  if w <= h:\n    gluOrtho2D(0, 30, 0, 30 * h / w)
  else:\n    gluOrtho2D(0, 30 * w / h, 0, 30)\nglutInitWindowSize({width}, 600)"
        )
    };
    for (width, range) in [(300, [0.0, 30.0, 0.0, 60.0]), (900, [0.0, 45.0, 0.0, 30.0])] {
        for code in [in_c(width), in_python(width)] {
            assert_eq!(pasted(&code).game()["ortho"], json!(range), "{code}");
        }
    }
}

#[test]
fn the_classic_empty_windows_are_named() {
    let with = |display: &str, main: &str| {
        pasted(&format!("void init() {{ glMatrixMode(GL_PROJECTION); gluOrtho2D(0, 500, 0, 500); }}
            void display() {{ {display} glBegin(GL_LINES); glVertex3f(100, 100, z); glVertex2f(400, 300); glEnd(); }}
            int main() {{ {main} glutDisplayFunc(display); glutMainLoop(); }}")).status()
    };
    assert_eq!(
        with("z = 1; glMatrixMode(GL_MODELVIEW); glLoadIdentity();", "init();"),
        "Took 1 range and 1 shape."
    );
    for (display, main, words) in [
        ("z = 0;", "", "never called"),
        ("z = 0; glLoadIdentity();", "init();", "wipes the range"),
        ("z = -5;", "init();", "far plane"),
    ] {
        assert!(with(display, main).contains(words), "{}", with(display, main));
    }
}

#[test]
fn a_local_name_stays_local_and_each_shape_keeps_its_range() {
    let game = pasted("float x = 10; void sun() { float x = 400; } void display() { gluOrtho2D(0, 9, 0, 9); glRectf(1, 1, 2, 2);
        mat4.ortho(matrix, 0, 640, 0, 480, -1, 1); sun(); glRectf(x, x, 20, 20); }").game();
    assert_eq!(game["ortho"], json!([0.0, 640.0, 0.0, 480.0]));
    assert_eq!(
        (&game["figure"][1]["points"][0], game["viewports"].as_array().unwrap().len()),
        (&json!([10.0, 10.0]), 2)
    );
}

#[test]
fn a_second_begin_before_the_end_loses_no_vertex() {
    let line = "glBegin(GL_LINES); glVertex2f(0, 0); glVertex2f(1, 1);";
    assert_eq!(pasted(&format!("{line} {line} glEnd();")).game()["figure"].as_array().unwrap().len(), 2);
}
