//! The whole pipeline from a world point to a pixel, and from a click back to the world, in the order that it runs.
//!
//! `cargo run --example pipeline --no-default-features --features renderer`
//!
//! Resize the window, and click in it. This file uses winit and wgpu directly, and takes only the mapping
//! from this crate. Its shaders are in `pipeline.wgsl`.
#![allow(clippy::print_stdout)]

use std::error::Error;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use ortho_arcade::mapping::{Fit, Mapping, Ortho, WindowSize};
use wgpu::CurrentSurfaceTexture as Frame;
use wgpu::util::DeviceExt;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

// ---------- 1. The world ----------

/// One *instance*: all the data that the GPU gets for a shape. A disc is a line of length 0.
/// `repr(C)` and `Pod` let us upload a list of these as plain bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Shape {
    start: [f32; 2],
    end: [f32; 2],
    radius: f32,
    color: [f32; 3],
}

fn disc(center: [f32; 2], radius: f32, color: [f32; 3]) -> Shape {
    Shape { start: center, end: center, radius, color }
}

fn line(start: [f32; 2], end: [f32; 2], width: f32, color: [f32; 3]) -> Shape {
    Shape { start, end, radius: width / 2.0, color }
}

/// A grid, the two axes and three discs. Every number is in world units, and none is a pixel.
fn initial_shapes() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for at in (0..=10).map(|step| 50.0 * step as f32) {
        shapes.push(line([at, 0.0], [at, 500.0], 1.5, [0.2, 0.24, 0.3]));
        shapes.push(line([0.0, at], [500.0, at], 1.5, [0.2, 0.24, 0.3]));
    }
    shapes.push(line([0.0, 0.0], [500.0, 0.0], 8.0, [0.9, 0.3, 0.25])); // x is red,
    shapes.push(line([0.0, 0.0], [0.0, 500.0], 8.0, [0.2, 0.7, 0.4])); // and y is green.
    shapes.push(line([150.0, 150.0], [350.0, 300.0], 4.0, [0.3, 0.55, 0.9]));
    shapes.push(disc([150.0, 150.0], 30.0, [0.3, 0.55, 0.9]));
    shapes.push(disc([350.0, 300.0], 50.0, [0.3, 0.55, 0.9]));
    shapes.push(disc([500.0, 450.0], 40.0, [0.95, 0.7, 0.25])); // Half of this one is clipped.
    shapes
}

// ---------- 2. The window ----------

/// winit owns the loop, and calls us back: `resumed` once, and then `window_event` for each event.
fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App { shapes: initial_shapes(), mouse: [0.0, 0.0], graphics: None, failure: None };
    EventLoop::new()?.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

struct App {
    shapes: Vec<Shape>,
    /// The mouse position in pixels from the top left. A click event has no position, so we store it here.
    mouse: [f64; 2],
    graphics: Option<Graphics>,
    failure: Option<Box<dyn Error>>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Graphics::open(event_loop) {
            Ok(graphics) => self.graphics = Some(graphics),
            Err(failure) => {
                self.failure = Some(failure);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(graphics) = &mut self.graphics else { return };
        match event {
            WindowEvent::Resized(size) => graphics.resize(WindowSize::new(size.width, size.height)),
            WindowEvent::RedrawRequested => graphics.draw(&self.shapes),
            WindowEvent::Occluded(false) => graphics.window.request_redraw(),
            WindowEvent::CursorMoved { position, .. } => self.mouse = [position.x, position.y],
            WindowEvent::MouseInput { button: MouseButton::Left, state: ElementState::Pressed, .. } => {
                if let Some([x, y]) = world_point(graphics.size(), self.mouse) {
                    println!("world {x:.3} {y:.3}");
                    self.shapes.push(disc([x as f32, y as f32], 10.0, [1.0, 1.0, 1.0]));
                    graphics.window.request_redraw();
                }
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.graphics = None; // The surface must be dropped before the display closes.
                event_loop.exit();
            }
            _ => {}
        }
    }
}

// ---------- 3. The surface and the device ----------

struct Graphics {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
}

impl Graphics {
    fn open(event_loop: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title("Ortho Arcade: pipeline")
            .with_inner_size(LogicalSize::new(800, 600));
        let window = Arc::new(event_loop.create_window(attributes)?);

        // The instance is wgpu's entry point. It uses Vulkan, Metal, DX12 or GL, and WGPU_BACKEND can choose which.
        let display = Box::new(event_loop.owned_display_handle());
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        // The surface is the window's pixels. The adapter is a GPU that can draw on them.
        let surface = instance.create_surface(Arc::clone(&window))?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        // The device creates resources on that GPU, and the queue sends it commands.
        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;

        let mut config = surface.get_default_config(&adapter, 1, 1).ok_or("this GPU cannot draw here")?;
        // Without sRGB in its format, a surface stores our colours just as we give them.
        config.format = config.format.remove_srgb_suffix();
        config.present_mode = wgpu::PresentMode::Fifo; // Wait for the monitor.

        // wgpu would panic at a fault in the shader. An error scope catches it.
        let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let shader = device.create_shader_module(wgpu::include_wgsl!("pipeline.wgsl"));
        let pipeline = build_pipeline(&device, &shader, config.format);
        if let Some(fault) = pollster::block_on(scope.pop()) {
            eprintln!("{}", describe_fault(&shader, &fault));
            return Err("the shader has a fault".into());
        }
        let size = window.inner_size();
        let mut graphics = Self { window, surface, config, device, queue, pipeline };
        graphics.resize(WindowSize::new(size.width, size.height));
        Ok(graphics)
    }
}

// ---------- 4. The pipeline ----------

/// A pipeline defines everything about a draw call except its data: the shaders, their inputs, and blending.
fn build_pipeline(
    device: &wgpu::Device,
    shader: &wgpu::ShaderModule,
    format: wgpu::TextureFormat,
) -> wgpu::RenderPipeline {
    // This is the layout of `Shape`. The buffer advances once per instance, not once per vertex.
    let shapes = wgpu::VertexBufferLayout {
        array_stride: size_of::<Shape>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32, 3 => Float32x3],
    };
    // A pixel that is half covered gets half of the shape's colour, and keeps half of its own.
    let target = wgpu::ColorTargetState { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("shapes"),
        layout: None, // wgpu reads it from the shader.
        vertex: wgpu::VertexState {
            module: shader,
            entry_point: Some("vertex_main"),
            compilation_options: Default::default(),
            buffers: &[Some(shapes)],
        },
        // Four vertices in a strip make two triangles, which form a quad.
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        fragment: Some(wgpu::FragmentState {
            module: shader,
            entry_point: Some("fragment_main"),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        depth_stencil: None, // Later shapes simply cover earlier ones.
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

/// The compiler's message, with its line and column. If the shader compiled, it does not fit the pipeline.
fn describe_fault(shader: &wgpu::ShaderModule, fault: &wgpu::Error) -> String {
    let messages = pollster::block_on(shader.get_compilation_info()).messages;
    match messages.first().and_then(|first| Some((first.location?, first.message.trim()))) {
        Some((at, text)) => format!("examples/pipeline.wgsl:{}:{}: {text}", at.line_number, at.line_position),
        None => format!("examples/pipeline.wgsl: {fault}"),
    }
}

// ---------- 5. A resize, and the mapping ----------

impl Graphics {
    fn resize(&mut self, size: WindowSize) {
        // A surface must be at least 1x1, even in a minimised window, and within the GPU's size limit.
        let limit = self.device.limits().max_texture_dimension_2d;
        self.config.width = size.width.clamp(1, limit);
        self.config.height = size.height.clamp(1, limit);
        self.surface.configure(&self.device, &self.config);
        self.window.request_redraw();
    }

    fn size(&self) -> WindowSize {
        WindowSize::new(self.config.width, self.config.height)
    }
}

/// GLUT's reshape function: `gluOrtho2D(0, 500, 0, 500)`, and `glViewport` with the largest square
/// in the middle of the window. Drawing and clicking both call this, so they cannot disagree.
fn mapping(window: WindowSize) -> Mapping {
    let world = Ortho::new(0.0, 500.0, 0.0, 500.0).expect("neither range is empty");
    Fit::Letterbox.mapping(world, window.viewport())
}

/// The mapping as the shader takes it. A uniform's size must be a multiple of 16 bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct View {
    matrix: [[f32; 4]; 4],
    pixel: f32,
    padding: [f32; 3],
}

fn view(window: WindowSize) -> View {
    // A vertex shader must output *clip space*, where the whole window runs from -1 to 1 with y up.
    let to_clip = |point: [f64; 2]| {
        let [xs, ys] = mapping(window).to_window(point); // The two equations.
        [2.0 * xs / f64::from(window.width) - 1.0, 2.0 * ys / f64::from(window.height) - 1.0]
    };
    // The columns of the matrix are the transformed x, y and z axes, and then the transformed origin.
    let origin = to_clip([0.0, 0.0]);
    let step = |to: [f64; 2]| [to[0] - origin[0], to[1] - origin[1], 0.0, 0.0];
    let columns = [
        step(to_clip([1.0, 0.0])),
        step(to_clip([0.0, 1.0])),
        [0.0, 0.0, 1.0, 0.0],
        [origin[0], origin[1], 0.0, 1.0],
    ];
    let [pixels_per_unit, _] = mapping(window).scale();
    View {
        matrix: columns.map(|column| column.map(|number| number as f32)),
        pixel: 1.0 / pixels_per_unit as f32,
        padding: [0.0; 3],
    }
}

// ---------- 6. A frame ----------

impl Graphics {
    fn draw(&mut self, shapes: &[Shape]) {
        let window = self.size();
        let frame = match self.surface.get_current_texture() {
            Frame::Success(frame) | Frame::Suboptimal(frame) => frame,
            // The surface no longer fits the window, so set it up again.
            Frame::Outdated | Frame::Timeout => return self.resize(window),
            // The window is hidden, or the surface is lost. The real renderer would make a new one.
            Frame::Occluded | Frame::Lost | Frame::Validation => return,
        };

        // Copy the shapes and the mapping to the GPU. A bind group ties a buffer to `@binding(0)`.
        let buffer = |contents: &[u8], usage| {
            self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        };
        let instances = buffer(bytemuck::cast_slice(shapes), wgpu::BufferUsages::VERTEX);
        let uniform = buffer(bytemuck::bytes_of(&view(window)), wgpu::BufferUsages::UNIFORM);
        let bindings = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() }],
        });

        // An encoder only records commands. A render pass is a group of commands that draw on one texture.
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let dark = wgpu::Color { r: 0.07, g: 0.09, b: 0.11, a: 1.0 };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &frame.texture.create_view(&Default::default()),
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(dark), store: wgpu::StoreOp::Store },
                depth_slice: None,
                resolve_target: None,
            })],
            ..Default::default()
        });
        // The scissor clips to the viewport. wgpu wants its top left corner, counted from the top.
        let [u, v, w, h] = mapping(window).viewport().to_array();
        let [left, top] = window.to_top_left([u, v + h]);
        pass.set_scissor_rect(left as u32, top as u32, w as u32, h as u32);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.set_vertex_buffer(0, instances.slice(..));
        // One call draws everything, with four vertices for each instance.
        pass.draw(0..4, 0..shapes.len() as u32);
        drop(pass);

        // The GPU starts work only when the commands are submitted.
        self.queue.submit([encoder.finish()]);
        self.queue.present(frame);
    }
}

// ---------- 7. A click, mapped back ----------

/// The world point under the mouse, or `None` on the bars beside the viewport.
fn world_point(window: WindowSize, mouse: [f64; 2]) -> Option<[f64; 2]> {
    // The mouse counts y down from the top, and the equations count it up: ys = H - y.
    let position = window.from_top_left(mouse);
    // The equations, solved for x and y.
    let point = mapping(window).to_world(position).ok()?;
    mapping(window).ortho().contains(point).then_some(point)
}
