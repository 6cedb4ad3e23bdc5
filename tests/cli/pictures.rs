//! The commands that need a graphics driver.

use crate::program::{Home, Picture, expected_pixel};

/// On Linux both of Mesa's software drivers are needed. Elsewhere it is the platform's own backend.
const BACKENDS: &[&str] = if cfg!(target_os = "linux") { &["vulkan", "gl"] } else { &["auto"] };

fn picture(home: &Home, script: &str, backend: &str) -> Picture {
    home.run(&format!("replay - --png out.png --backend {backend}"), script).ok();
    Picture::from_png(&std::fs::read(home.path("out.png")).unwrap())
}

#[test]
fn check_lists_the_adapters_and_a_part_of_a_name_picks_one() {
    let home = Home::new();
    let adapters = home.run("check --json", "").json()["adapters"].clone();
    let last = adapters.as_array().unwrap().last().unwrap();
    let (name, backend) = (last["name"].as_str().unwrap(), last["backend"].as_str().unwrap());
    let report =
        home.run(&format!("check --backend {backend} --adapter \"{}\"", name[1..].to_uppercase()), "").ok();
    assert!(
        report.contains(&format!("Found:   {backend}, {name}"))
            && report.contains(&format!("Adapter: {name}"))
    );
    home.run("check --adapter voodoo", "").assert_fails(1, &["\"voodoo\"", name, "--adapter"]);
}

#[test]
fn check_passes_on_every_backend() {
    for backend in BACKENDS {
        let report = Home::new().run(&format!("check --json --backend {backend}"), "").json();
        assert!(
            report["passed"] == true
                && report["probes"].as_u64() >= Some(500)
                && report["max_error_px"].as_f64() < Some(0.05)
        );
        assert!(report["adapter"] != "" && (report["backend"] == *backend || *backend == "auto"));
    }
}

#[test]
fn the_last_frame_shows_the_ball_where_the_state_says() {
    let home = Home::new();
    let script =
        "seed 1\nscene bumper-golf\nclick 300 270\nwait 80\npoint 327 281\nsize 901x555\nset view.fit crop";
    let state = home.state(script);
    let ([x, y], [found_x, found_y]) =
        (expected_pixel(&state, [327.117, 280.847]), picture(&home, script, "auto").ball(&state));
    assert!((found_x - x).hypot(found_y - y) < 0.3);
}

#[cfg(target_os = "linux")]
#[test]
fn every_scene_looks_the_same_on_vulkan_and_gl() {
    let home = Home::new();
    for scene in home.scenes().into_iter().chain(["menu".to_owned()]) {
        let script = format!("scene {scene}\nwait 400\npoint 150 150\ndo overlay\nsize 901x555");
        let [vulkan, gl] = ["vulkan", "gl"].map(|backend| picture(&home, &script, backend).pixels);
        let differs = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 3);
        assert!(vulkan.iter().collect::<std::collections::BTreeSet<_>>().len() > 100, "{scene} is blank");
        assert_eq!(vulkan.iter().zip(&gl).filter(differs).count(), 0, "{scene}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_backend_lists_those_found_and_no_driver_says_what_to_install() {
    let home = Home::new();
    home.run("check --backend metal", "").assert_fails(1, &["metal backend is not available", "vulkan, gl"]);
    let with = |arguments, variables: &[(&str, &str)]| {
        let mut program = home.program(arguments);
        program.envs(variables.iter().copied());
        crate::program::finish(program, "scene dice")
    };
    assert_eq!(with("check --json", &[("WGPU_BACKEND", "gl")]).json()["backend"], "gl");
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"]
        .map(|name| (name, "none.json"));
    with("replay - --png out.png", &no_drivers)
        .assert_fails(1, &["no graphics driver", "mesa-vulkan-drivers"]);
    with("replay -", &no_drivers).ok();
}

#[test]
fn a_folder_of_shaders_is_made_and_used_and_a_fault_in_it_is_located() {
    let home = Home::new();
    let drawn = |options: &str| {
        home.run(&format!("replay - --png out.png {options}"), "size 320x240\nscene mini-golf").ok();
        Picture::from_png(&std::fs::read(home.path("out.png")).unwrap())
    };
    let usual = drawn("");
    assert!(drawn("--shaders mine") == usual);

    // As Notepad saves it.
    let light = home.read("mine/lit/light.wgsl").replace("vec3f(-0.421, -0.521,", "vec3f(0.421, 0.521,");
    home.write("mine/lit/light.wgsl", format!("\u{feff}{}", light.replace('\n', "\r\n")));
    assert!(drawn("--shaders mine") != usual);

    home.write("mine/circle.wgsl", format!("// One.\n  oops {}", home.read("mine/circle.wgsl")));
    for command in ["replay -", "check", "play"] {
        let ran = home.run(&format!("{command} --shaders mine"), "");
        ran.assert_fails(2, &["circle.wgsl:2:3: ", "oops"]);
        assert!(!ran.errors.contains("driver"));
    }
    home.run("check --shaders out.png", "").assert_fails(2, &["needs a folder"]);
    home.run("check --shaders .", "").assert_fails(2, &["none of the shaders"]);
}
