//! The GL programs and blend states behind each kind of paint.

use crate::scene::{Blend, Mix};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams, RenderingBackend,
    ShaderError, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType, VertexAttribute, VertexFormat,
};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: [f32; 2],
    pub uv: [f32; 2],
    pub tint: [u8; 4],
}

#[repr(C)]
pub struct Uniforms {
    /// The scale and the offset from a target's pixels to clip space.
    pub to_clip: [f32; 4],
    /// The corner and the size of the part of the target that `under` is a copy of.
    pub under_area: [f32; 4],
    pub texture_size: [f32; 2],
    /// The place of a mix in `Mix::ALL`.
    pub mix_number: f32,
}

const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 texture_position;
attribute vec4 colour;
uniform vec4 to_clip;
varying highp vec2 uv;
varying highp vec4 tint;
void main() {
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
    uv = texture_position;
    tint = colour / 255.0;
}";

/// At lower precision, software GL converts every texel to half floats and back, which doubles what a pixel costs.
const FRAGMENT_HEAD: &str = "#version 100
precision highp float;
varying highp vec2 uv;
varying highp vec4 tint;
uniform highp sampler2D image;
uniform highp sampler2D under;
uniform vec4 under_area;
uniform vec2 texture_size;
uniform float mix_number;
";

const PLAIN: &str = "vec4 texel() { return texture2D(image, uv); }\n";
const SEAMLESS: &str = "vec4 texel() {
    vec4 blended = texture2D(image, uv);
    vec4 nearest = texture2D(image, (floor(uv * texture_size) + 0.5) / texture_size);
    float share = max(blended.a, 0.002) / max(nearest.a, 0.002);
    return share > 1.0 ? blended / share : blended + nearest * (1.0 - share);
}\n";

const COPY: &str = "void main() { gl_FragColor = texel(); }";
const TINT: &str = "void main() { gl_FragColor = texel() * tint; }";
const MIX: &str = "void main() {
    vec4 source = floor(texel() * tint * 255.0 + 0.5) / 255.0;
    vec4 target = texture2D(under, (gl_FragCoord.xy - under_area.xy) / under_area.zw);
    vec3 both = mixed(min(source.rgb / max(source.a, 1e-6), 1.0), min(target.rgb / max(target.a, 1e-6), 1.0));
    gl_FragColor = source * (1.0 - target.a) + target * (1.0 - source.a) + vec4(both, 1.0) * source.a * target.a;
}";

const LIGHT: &str = "void main() {
    vec4 light = texel() * tint, target = texture2D(under, (gl_FragCoord.xy - under_area.xy) / under_area.zw);
    vec3 greyed = mix(vec3(dot(target.rgb, vec3(0.25, 0.5, 0.25))), target.rgb, light.a);
    gl_FragColor = vec4(greyed * light.rgb * 2.0, target.a);
}";

/// On straight colours.
fn formula(mix: Mix) -> &'static str {
    match mix {
        Mix::Multiply => "product",
        Mix::Screen => "screen",
        Mix::Overlay => "mix(2.0 * product, 2.0 * screen - 1.0, step(0.5, bottom))",
        Mix::HardLight => "mix(2.0 * product, 2.0 * screen - 1.0, step(0.5, top))",
        Mix::Darken => "min(top, bottom)",
        Mix::Lighten => "max(top, bottom)",
        Mix::ColourDodge => "min(bottom / max(1.0 - top, 1e-6), 1.0)",
        Mix::ColourBurn => "1.0 - min((1.0 - bottom) / max(top, 1e-6), 1.0)",
        Mix::SoftLight => {
            "bottom + (2.0 * top - 1.0) * mix(bottom * (1.0 - bottom),
                mix(((16.0 * bottom - 12.0) * bottom + 4.0) * bottom, sqrt(bottom), step(0.25, bottom)) - bottom,
                step(0.5, top))"
        }
        Mix::Difference => "abs(top - bottom)",
        Mix::Exclusion => "screen - product",
    }
}

fn mixing_program() -> String {
    let cases = Mix::ALL.map(|mix| format!("if (mix_number < {}.5) return {};\n", mix as u8, formula(mix))).concat();
    format!(
        "vec3 mixed(vec3 top, vec3 bottom) {{
            vec3 product = top * bottom, screen = top + bottom - product;
            {cases} return top;
        }}\n{MIX}"
    )
}

/// For plain sampling and for seamless: a pipeline that only copies, and one for each blend.
pub struct Pipelines(Vec<[Pipeline; 6]>);

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texture_position", VertexFormat::Float2),
            VertexAttribute::new("colour", VertexFormat::Byte4),
        ];
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout {
                uniforms: vec![
                    UniformDesc::new("to_clip", UniformType::Float4),
                    UniformDesc::new("under_area", UniformType::Float4),
                    UniformDesc::new("texture_size", UniformType::Float2),
                    UniformDesc::new("mix_number", UniformType::Float1),
                ],
            },
            images: ["image", "under"].map(str::to_owned).to_vec(),
        };
        let programs = [PLAIN, SEAMLESS].into_iter().map(|sampler| {
            let mut compile = |main: &str| {
                let fragment = &format!("{FRAGMENT_HEAD}{sampler}{main}");
                gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment }, meta.clone())
            };
            let (copying, tinting, mixing) = (compile(COPY)?, compile(TINT)?, compile(&mixing_program())?);
            let kinds = [
                (copying, Blend::Opaque),
                (tinting, Blend::Opaque),
                (tinting, Blend::Over),
                (compile(LIGHT)?, Blend::Light),
                (tinting, Blend::Add),
                (mixing, Blend::Mix(Mix::Multiply)),
            ];
            Ok(kinds.map(|(shader, blend)| {
                gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, parameters(blend))
            }))
        });
        programs.collect::<Result<_, _>>().map(Self)
    }

    /// The benchmark's floor is a plain copy, so that must cost the least that GL can make it.
    pub fn get(&self, is_seamless: bool, is_tinted: bool, blend: Blend) -> &Pipeline {
        let [copy, opaque, over, light, add, mix] = &self.0[usize::from(is_seamless)];
        match blend {
            Blend::Opaque if !is_tinted => copy,
            Blend::Opaque => opaque,
            Blend::Over => over,
            Blend::Light => light,
            Blend::Add => add,
            Blend::Mix(_) => mix,
        }
    }
}

fn parameters(blend: Blend) -> PipelineParams {
    let add = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
    let color_blend = match blend {
        Blend::Opaque | Blend::Light | Blend::Mix(_) => None,
        // Premultiplied on both colour and alpha, so that drawing through a target changes nothing.
        Blend::Over => add(BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)),
        Blend::Add => add(BlendFactor::One, BlendFactor::One),
    };
    PipelineParams { color_blend, ..PipelineParams::default() }
}
