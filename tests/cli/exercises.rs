//! Exercises as courses set them. Every answer here was worked by hand.

use crate::program::Home;

/// The answer is the same with the working, which begins each of its lines with #.
#[track_caller]
fn assert_answers(exercises: &[(&str, &str)]) {
    let home = Home::new();
    for (command, answer) in exercises {
        assert_eq!(home.run(command, "").ok().trim_end(), *answer, "{command}");
        let explained = home.run(&format!("{command} --explain"), "").ok();
        let (working, results): (Vec<&str>, Vec<&str>) =
            explained.lines().partition(|line| line.starts_with('#'));
        assert!(working.len() >= 7 && results.join("\n") == *answer, "{explained}");
    }
}

#[test]
fn a_point_goes_to_the_window() {
    assert_answers(&[
        ("map --ortho (0,0),(100,100) --viewport-edges (5,5),(20,20) 20,15", "8,7.25"),
        ("map --ortho -1,1,-1,1 --window 800x600 -0.9,-0.8", "40,60"),
        ("map --ortho 0,10,0,10 --viewport-edges 0,500,500,0 0,10", "0,0"),
        ("map --ortho 0,3,0,7 --viewport-edges (0,0),(1/2,1/2) --fractions 1,-1/3", "1/6,-1/42"),
        (
            "map --ortho 0,10,0,10 --viewport \"glViewport(10, 20, 100, 200);\" --window 400x300 --top-left 5,1",
            "60,260",
        ),
    ]);
}

#[test]
fn a_point_goes_to_its_pixel() {
    assert_answers(&[
        (
            "map --ortho \"glOrtho(-10, 10, -6, 6, -1, 1)\" --window 600x400 --top-left --pixels 4,-2",
            "420,266",
        ),
        ("map --ortho -10,10,-6,6 --window 600x400 --pixels 4,-2", "420,133"),
        ("map --ortho -1,1,-1,1 --window 800x600 --pixels --top-left -0.9,-0.8 -1,-1", "40,539\n0,599"),
        ("map --ortho 0,1,0,1 --viewport 0,0,10,10 --pixels -0.01,1", "-1,10"),
    ]);
}

#[test]
fn the_mouse_and_a_pixel_go_to_the_world() {
    assert_answers(&[
        ("map --ortho -10,10,-10,10 --window 500x500 --top-left --inverse 100,50", "-6,8"),
        (
            "map --ortho 0,10,0,10 --window 400x300 --viewport 10,20,100,200 --top-left --inverse 60,260",
            "5,1",
        ),
        ("map --ortho 0,8,0,6 --window 8x6 --top-left --inverse --pixels 0,0", "0.5,5.5"),
        ("map --ortho 0,8,0,6 --window 8x6 --inverse --pixels 0,0", "0.5,0.5"),
        ("map --ortho 0,10,0,10 --viewport-edges 0,500,500,0 --inverse 0,0", "0,10"),
    ]);
}

#[test]
fn the_matrix_is_found_either_way() {
    assert_answers(&[
        (
            "map --ortho (1,1),(3,5) --viewport-edges (0,0),(1/2,1/2) --matrix --fractions",
            "1/4,1/8,-1/4,-1/8",
        ),
        (
            "map --ortho -5,5,-0.3,1 --viewport-edges 0,640,0,480 --matrix --fractions",
            "64,4800/13,320,1440/13",
        ),
        ("map --ortho -10,10,-10,10 --window 500x500 --matrix --top-left", "25,-25,250,250"),
        ("map --ortho -10,10,-10,10 --window 500x500 --matrix --top-left --inverse", "0.04,-0.04,-10,10"),
    ]);
}

#[test]
fn a_fit_keeps_proportions_and_a_zoom_keeps_its_point() {
    assert_answers(&[
        (
            "fit --ortho -10,10,-6,6 --window 800x800",
            "gluOrtho2D(-10, 10, -6, 6)\nglViewport(0, 160, 800, 480)",
        ),
        (
            "fit --ortho -2,6,-1,7 --viewport 20,30,1000,500 --mode expand",
            "gluOrtho2D(-6, 10, -1, 7)\nglViewport(20, 30, 1000, 500)",
        ),
        (
            "fit --ortho -2,6,7,-1 --window 1000x500 --mode crop",
            "gluOrtho2D(-2, 6, 5, 1)\nglViewport(0, 0, 1000, 500)",
        ),
        ("fit --ortho 0,1,0,1 --window 8x6 --mode stretch", "gluOrtho2D(0, 1, 0, 1)\nglViewport(0, 0, 8, 6)"),
        // 100 × 2/3 is 66.67, and the 33 pixels that 67 leaves are 16 below and 17 above.
        ("fit --ortho 0,3,0,2 --window 100x100", "gluOrtho2D(0, 3, 0, 2)\nglViewport(0, 16, 100, 67)"),
        (
            "fit --ortho 0,10,0,10 --window 500x500 --zoom 2",
            "gluOrtho2D(2.5, 7.5, 2.5, 7.5)\nglViewport(0, 0, 500, 500)",
        ),
        ("fit --ortho 0,10,0,10 --zoom 1/2 --about -2,10", "gluOrtho2D(2, 22, -10, 10)"),
    ]);
    let working = Home::new().run("fit --ortho -10,10,-6,6 --window 800x800 --explain", "").ok();
    assert!(working.contains("(6 - (-6)) = 5/3") && working.contains("800 / 800 = 1"), "{working}");
}

#[test]
fn an_impossible_fit_names_its_option() {
    for (options, cause) in [
        ("", "--window"),
        ("--window 0x5", "--window"),
        ("--viewport 0,800,0,600", "no whole pixel"),
        ("--window 8x6 --mode expnd", "did you mean \"expand\""),
        ("--zoom -2", "over 0"),
        ("--window 8x6 --about 1,1", "--zoom"),
    ] {
        Home::new().run(&format!("fit --ortho 0,1,0,1 {options}"), "").assert_fails(2, &[cause]);
    }
}

#[test]
fn segments_and_polygons_are_clipped() {
    let line = "clip --ortho (20,20),(90,70) --fractions 10,30 80,90";
    assert_answers(&[
        (line, "20,270/7,170/3,70"),
        (&format!("{line} 0,0 5,99 --method liang-barsky"), "20,270/7,170/3,70\noutside"),
        (
            "clip --ortho (-3,1),(2,6) --codes -4,2 -1,7 -1,5 3,8 1,-2 3,3",
            "0001\n1000\n0000\n1010\n0100\n0010",
        ),
        ("clip --ortho 0,10,0,10 --polygon 5,5 15,5 5,15", "5,5\n10,5\n10,10\n5,10"),
        ("clip --ortho 10,0,0,10 --window 100x100 --top-left -5,2 5,2", "100,80,50,80"),
    ]);
    let home = Home::new();
    assert_eq!(
        home.run("clip --ortho 0,1,0,1", "x;y\n-1;0,5\n2;0,5\n3;3\n4;4\n").ok(),
        "0,0.5,1,0.5\noutside\n"
    );
    home.run("clip --ortho 0,1,0,1", "0,0\n").assert_fails(2, &["left over"]);
    home.run("clip --ortho 0,1,0,1 --polygon 0,0 1,1", "").assert_fails(2, &["three vertices"]);
}

#[test]
fn turned_rectangles_grids_and_canvases() {
    let turned = "--ortho (1,1),(5,3),(4,5),(0,3) --viewport 0,0,1,1";
    assert_answers(&[
        (&format!("map {turned} --matrix --fractions"), "1/5,1/10,-3/10,-1/5,2/5,-1/5"),
        (&format!("map {turned} --inverse 1,1"), "4,5"),
        ("map --ortho (4,2),(0,0),(0,2),(4,0) --window 40x20 1,1", "10,10"),
        ("map --ortho 0,8,0,6 --window 800x600 --canvas 100,50,400,300 --inverse 300,125", "4,4.5"),
        ("map --ortho 0,8,0,6 --window 800x600 --canvas 100,50,400,300 --matrix", "50,-50,100,350"),
    ]);
    let home = Home::new();
    let viewports = |options: &str| {
        let out = home.run(&format!("fit --ortho -1,1,-1,1 {options}"), "").ok();
        out.lines().filter_map(|line| line.strip_prefix("glViewport")).collect::<String>()
    };
    assert_eq!(
        viewports("--window 800x600 --grid 2x2"),
        "(50, 300, 300, 300)(450, 300, 300, 300)(50, 0, 300, 300)(450, 0, 300, 300)"
    );
    assert_eq!(viewports("--window 10x5 --grid 3x1 --mode stretch"), "(0, 0, 3, 5)(3, 0, 3, 5)(6, 0, 4, 5)");
    home.run(&format!("clip {turned} 0,0 1,1"), "").assert_fails(2, &["only map"]);
    home.run("map --ortho (1,1),(4,5),(5,3),(0,3) --window 8x8 0,0", "")
        .assert_fails(2, &["not a parallelogram"]);
}

#[test]
fn a_students_own_answer_gets_its_slip_named() {
    for (options, verdict) in [
        ("--got 110,70 0,1/2", "right"),
        ("--got 100,50 0,1/2", "wrong: no-offset"),
        ("--got 7,7 0,1/2", "wrong"),
        ("--window 300x200 --top-left --inverse --got 0,0.49 110,130", "right"),
        ("--window 300x200 --top-left --inverse --got 0,1.1 110,130", "wrong: no-flip"),
    ] {
        let out =
            Home::new().run(&format!("map --ortho -0.5,0.5,0,1 --viewport 10,20,200,100 {options}"), "").ok();
        assert_eq!(out.lines().nth(1), Some(verdict), "{options}");
    }
}
