//! Classifies the calls that are not modelled. Some cannot change the picture, and the rest are reported.

/// The prefixes of harmless calls. Some are queries or talk to the window system.
/// The others set state that matters only together with a call or a capability that is reported.
const HARMLESS_CALLS: &str = "glX wgl CGL egl glfw glew glad glGet glIs glGen glDelete glRead glHint glPixelStore \
    glutInit glutCreate glutMainLoop glutPost glutAdd glutAttach glutSet \
    glLight glMaterial glColorMaterial glNormal glFog glTex glBind glBuffer glBlend glAlphaFunc glDepth glClearDepth \
    glStencil glClearStencil glScissor glCullFace glFrontFace glLineStipple glPolygonStipple glPolygonOffset \
    glLogicOp glRasterPos glWindowPos glPushClientAttrib glPopClientAttrib";

/// Capabilities that change at most the edges of a shape, or that need another capability.
const HARMLESS_CAPABILITIES: &str = "GL_POINT_SMOOTH GL_LINE_SMOOTH GL_POLYGON_SMOOTH GL_MULTISAMPLE GL_DITHER GL_NORMALIZE GL_COLOR_MATERIAL";

/// The prefixes of calls that draw, and what they draw. These affect only their own frame.
const DRAWING_CALLS: [(&str, &str); 9] = [
    ("glDrawArrays", "vertex arrays"),
    ("glDrawElements", "vertex arrays"),
    ("glArrayElement", "vertex arrays"),
    ("glBitmap", "bitmap text"),
    ("glutBitmap", "bitmap text"),
    ("glDrawPixels", "images"),
    ("glCopyPixels", "images"),
    ("glutSolid", "GLUT's solids"),
    ("glutWire", "GLUT's solids"),
];

pub fn is_harmless_call(name: &str) -> bool {
    ["Func", "Pointer", "ClientState"].iter().any(|end| name.ends_with(end))
        || HARMLESS_CALLS.split_whitespace().any(|start| name.starts_with(start))
}

pub fn is_harmless_capability(name: &str) -> bool {
    let is_one_light = name.starts_with("GL_LIGHT") && name != "GL_LIGHTING";
    is_one_light || HARMLESS_CAPABILITIES.split(' ').any(|harmless| name == harmless)
}

pub fn drawn_by(name: &str) -> Option<&'static str> {
    DRAWING_CALLS.iter().find(|(start, _)| name.starts_with(start)).map(|&(_, what)| what)
}

/// Whether a call is allowed between `glBegin` and `glEnd`, and may add vertices there.
pub fn makes_vertices(name: &str) -> bool {
    ["glArrayElement", "glCallList", "glEval", "glVertex", "glColor"]
        .iter()
        .any(|start| name.starts_with(start))
}
