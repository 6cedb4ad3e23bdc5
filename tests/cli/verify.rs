//! Students' programs, right and wrong. The tests need `cc` and `python3`.

use std::process::Command;

use super::docs::blocks;
use super::program::{Ran, finish};
use super::*;

fn verify(options: &str, command: &[&str]) -> Ran {
    let home = Home::new();
    let mut program = home.program(&format!("practice verify {options} --"));
    program.args(command);
    finish(program, "")
}

/// A program that prints two expressions for each case.
fn verify_python(options: &str, results: &str) -> Ran {
    let code = format!(
        "import math, sys
for line in sys.stdin:
    x0, x1, y0, y1, u, v, w, h, x, y, *H = map(int, line.split())
    print({results})"
    );
    verify(options, &["python3", "-c", &code])
}

fn verify_c(source: &str) -> Ran {
    let home = Home::new();
    home.write("mapping.c", source);
    let mut compiler = Command::new("cc");
    compiler.args(["-Wall", "-Werror", "-o", "mapping", "mapping.c"]).current_dir(home.path(""));
    assert!(compiler.status().expect("install a C compiler, such as gcc").success());
    verify("--json", &[home.path("mapping").to_str().unwrap()])
}

fn slip(ran: &Ran) -> Value {
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.errors));
    assert_eq!((ran.status, &report["passed"], &report["cases"]), (1, &json!(false), &json!(200)));
    report["slip"].clone()
}

#[test]
fn the_manuals_starters_pass() {
    let passed = json!({"passed": true, "cases": 200, "failed": 0, "slip": null});
    assert_eq!(verify("--json", &["python3", "-c", &blocks("python")[0]]).json(), passed);
    let source = &blocks("c")[0];
    assert_eq!(verify_c(source).json(), passed);
    assert_eq!(verify_c(&source.replace("double", "float").replace("%lf", "%f")).json(), passed);
    let in_integers = source.replace("double", "int").replace("%lf", "%d").replace("%f", "%d");
    assert_eq!(slip(&verify_c(&in_integers)), "truncated");
}

#[test]
fn a_slip_is_named_only_if_it_explains_every_result() {
    let back = "x0 + (x1 - x0) * (x - u) / w";
    for (kind, results, expected) in [
        ("forward", "w * (x - x0) / (x1 - x0), h * (y - y0) / (y1 - y0)", json!("no-offset")),
        ("forward", "u + w * (x - x0) / x1, v + h * (y - y0) / y1", json!("max-for-range")),
        (
            "forward",
            "u + (x - x0) // (x1 - x0) * w, v + (y - y0) // (y1 - y0) * h",
            json!("integer-division"),
        ),
        (
            "forward",
            "u + int((x - x0) / (x1 - x0)) * w, v + int((y - y0) / (y1 - y0)) * h",
            json!("integer-division"),
        ),
        ("forward", "u + w * (x - x0) // (x1 - x0), v + h * (y - y0) // (y1 - y0)", json!("truncated")),
        ("forward", "u + w * (x - x0) / abs(x1 - x0), v + h * (y - y0) / abs(y1 - y0)", json!(null)),
        ("forward", "math.nan, math.inf", json!(null)),
        (
            "inverse",
            "x0 + (x - u) // w * (x1 - x0), y0 + (y - v) // h * (y1 - y0)",
            json!("integer-division"),
        ),
        ("inverse", &format!("int({back}), int(y0 + (y1 - y0) * (y - v) / h)"), json!("truncated")),
        ("mouse", &format!("{back}, y0 + (y1 - y0) * (y - v) / h"), json!("no-flip")),
        ("mouse", &format!("{back}, y0 + (y1 - y0) * (h - y - v) / h"), json!("flip-in-viewport")),
    ] {
        assert_eq!(slip(&verify_python(&format!("--json --kind {kind}"), results)), expected, "{results}");
    }
}

#[test]
fn each_convention_for_the_mouse_passes_but_a_mixture_fails() {
    let program = |xs: &str, ys: &str| {
        verify_python(
            "--kind mouse",
            &format!("(x0 + (x1 - x0) * ({xs} - u) / w, y0 + (y1 - y0) * ({ys} - v) / h)"),
        )
    };
    assert!(program("x", "H[0] - y").ok().contains("H - my"));
    assert!(program("x", "H[0] - 1 - y").ok().contains("H - 1 - my"));
    assert!(program("x + 0.5", "H[0] - y - 0.5").ok().contains("centre"));
    program("x", "H[0] - y - x % 2").assert_fails(1, &["fails"]);
}

#[test]
fn prompts_labels_and_decimal_commas_do_not_fail_a_right_program() {
    let results = "(u + w * (x - x0) / (x1 - x0), v + h * (y - y0) / (y1 - y0))";
    for form in [
        "'Enter 10 numbers:\\n%f %f' % _",
        "'Next? xs = %f, ys = %f' % _",
        "('%.3f %.3f' % _).replace('.', ',')",
    ] {
        verify_python("", &form.replace('_', results)).ok();
    }
}

#[test]
fn a_failure_has_status_1_even_if_nobody_reads_it() {
    let home = Home::new();
    let mut program = home.program("practice verify -- python3 -c");
    let mut child =
        program.arg("print('1 2\\n' * 200)").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_simplest_failing_case_is_shown_with_its_working() {
    let out = verify_python("", "w * (x - x0) / (x1 - x0), h * (y - y0) / (y1 - y0)").out;
    for part in ["0 10 0 10 20 40 100 100 2 3", "20 30", "= 20 + 100 * (2 - 0) / (10 - 0) = 40", "no-offset"]
    {
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn a_program_that_misbehaves_gets_one_message() {
    verify("", &["./missing"]).assert_fails(2, &["cannot be run"]);
    verify("", &["true; true"]).assert_fails(2, &["cannot be run"]);
    for (code, cause) in [
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os.abort()", "crashed"),
        ("print('Enter x_min:')", "line 1"),
        ("print(1, 2)", "1 line for 200 cases"),
        ("while True: print(1, 2)", "over 1 MB"),
        ("import sys\nwhile True: print(1, 2, file=sys.stderr)", "over 1 MB"),
    ] {
        let ran = verify("", &["python3", "-c", code]);
        ran.assert_fails(1, &[cause]);
        assert!(ran.out.is_empty() && ran.errors.matches("error: ").count() == 1, "{}", ran.errors);
    }
}

#[test]
fn a_program_that_never_ends_is_ended_with_all_that_it_started() {
    let home = Home::new();
    // The child holds a lock for as long as it lives.
    let take_lock = format!(
        "import fcntl, os, time\nlock = open({:?}, 'w')\nfcntl.flock(lock, fcntl.LOCK_EX)",
        home.path("lock")
    );
    verify("", &["python3", "-c", &format!("{take_lock}\nos.fork()\ntime.sleep(60)")])
        .assert_fails(1, &["10 seconds"]);
    assert!(std::fs::File::open(home.path("lock")).unwrap().try_lock().is_ok());
}

#[test]
fn a_program_that_clips_may_give_its_ends_in_either_order() {
    let code = "import sys
for line in sys.stdin:
    x0, x1, y0, y1, a, b, c, d = map(int, line.split())
    edges = [(a - c, a - x0), (c - a, x1 - a), (b - d, b - y0), (d - b, y1 - b)]
    ts = [max([0] + [q / p for p, q in edges if p < 0]), min([1] + [q / p for p, q in edges if p > 0])]
    if ts[0] > ts[1] or any(p == 0 and q < 0 for p, q in edges): print('outside')
    else: print(*[n for t in ts[::1 if a % 2 else -1] for n in (a + t * (c - a), b + t * (d - b))])";
    verify("--kind clip", &["python3", "-c", code]).ok();
    verify("--kind clip", &["python3", "-c", &code.replace("q < 0 for", "False for")])
        .assert_fails(1, &["fails"]);
}
