//! The GL programs and blend states behind each kind of paint.

use crate::scene::Blend;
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
    /// The same, to the light map.
    pub to_light: [f32; 4],
    pub texture_size: [f32; 2],
}

const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 texture_position;
attribute vec4 colour;
uniform vec4 to_clip;
uniform vec4 to_light;
varying highp vec2 uv;
varying highp vec2 light_uv;
varying highp vec4 tint;
void main() {
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
    uv = texture_position;
    light_uv = position * to_light.xy + to_light.zw;
    tint = colour / 255.0;
}";

/// At lower precision, software GL converts every texel to half floats and back, which doubles what a pixel costs.
const FRAGMENT_HEAD: &str = "#version 100
precision highp float;
varying highp vec2 uv;
varying highp vec2 light_uv;
varying highp vec4 tint;
uniform highp sampler2D image;
uniform highp sampler2D light;
uniform vec2 texture_size;
";

const COPY: &str = "void main() { gl_FragColor = texture2D(image, uv); }";
const TINTED: &str = "void main() { gl_FragColor = texture2D(image, uv) * tint; }";
const LIT: &str = "void main() { gl_FragColor = texture2D(image, uv) * texture2D(light, light_uv) * 2.0; }";
const SEAMLESS: &str = "void main() {
    vec4 blended = texture2D(image, uv);
    vec4 nearest = texture2D(image, (floor(uv * texture_size) + 0.5) / texture_size);
    float share = max(blended.a, 0.002) / max(nearest.a, 0.002);
    gl_FragColor = (share > 1.0 ? blended / share : blended + nearest * (1.0 - share)) * tint;
}";

#[derive(Clone, Copy)]
pub enum ShaderKind {
    /// Software GL copies much faster than it tints, so a run without a tint gets a program of its own.
    Copy,
    Tinted,
    Seamless,
    Lit,
}

/// A pipeline for each program and each blend.
pub struct Pipelines(Vec<[Pipeline; 3]>);

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texture_position", VertexFormat::Float2),
            VertexAttribute::new("colour", VertexFormat::Byte4),
        ];
        let programs = [COPY, TINTED, SEAMLESS, LIT].into_iter().map(|body| {
            let uniforms = vec![
                UniformDesc::new("to_clip", UniformType::Float4),
                UniformDesc::new("to_light", UniformType::Float4),
                UniformDesc::new("texture_size", UniformType::Float2),
            ];
            let meta = ShaderMeta {
                uniforms: UniformBlockLayout { uniforms },
                images: ["image", "light"].map(str::to_owned).to_vec(),
            };
            let fragment = &format!("{FRAGMENT_HEAD}{body}");
            let shader = gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment }, meta)?;
            Ok([Blend::Opaque, Blend::Over, Blend::Light]
                .map(|blend| gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, parameters(blend))))
        });
        programs.collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, program: ShaderKind, blend: Blend) -> &Pipeline {
        &self.0[program as usize][blend as usize]
    }
}

fn parameters(blend: Blend) -> PipelineParams {
    let add = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
    let (color_blend, alpha_blend) = match blend {
        Blend::Opaque => (None, None),
        // Premultiplied on both colour and alpha, so that drawing through a target changes nothing.
        Blend::Over => (add(BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)), None),
        Blend::Light => (
            add(BlendFactor::Value(BlendValue::DestinationColor), BlendFactor::Value(BlendValue::SourceColor)),
            add(BlendFactor::Zero, BlendFactor::One),
        ),
    };
    PipelineParams { color_blend, alpha_blend, ..PipelineParams::default() }
}
