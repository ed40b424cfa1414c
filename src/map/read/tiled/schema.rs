//! What each element may hold. Checking it here gives every fault a line, and leaves the crate only what it can read.

use super::element::Element;
use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::map::limits;
use crate::map::read::{input::excerpt, warnings::Warnings};

#[derive(Clone, Copy)]
enum Form {
    Text,
    Whole(i64, i64),
    Number,
    Flag,
    Colour,
    Points,
    OneOf(&'static [&'static str]),
    /// Matters only to the editor, or is worked out afresh.
    Unused,
}

const PIXELS: i64 = limits::IMAGE_SIDE as i64;
const ID: Form = Form::Whole(0, u32::MAX as i64);
const ALIGNMENTS: &[&str] =
    &["unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

fn form(element: &str, attribute: &str) -> Option<Form> {
    use Form::{Flag, Number, OneOf, Points, Text, Unused, Whole};
    let is_layer = matches!(element, "layer" | "objectgroup" | "imagelayer" | "group");
    let far = i64::from(limits::CHUNK_DISTANCE);
    Some(match (element, attribute) {
        (_, "version" | "tiledversion") => Unused,
        (_, name) if name.starts_with("xmlns") || name.starts_with("xsi:") => Unused,
        (_, "name" | "type" | "class") => Text,
        ("map", "orientation") => OneOf(&["orthogonal", "isometric", "staggered", "hexagonal", "oblique"]),
        ("map", "renderorder") => OneOf(&["right-down", "right-up", "left-down", "left-up"]),
        ("map", "staggeraxis") => OneOf(&["x", "y"]),
        ("map", "staggerindex") => OneOf(&["odd", "even"]),
        ("map", "tilewidth" | "tileheight") => Whole(1, PIXELS),
        ("map", "hexsidelength") => Whole(0, PIXELS),
        ("map", "backgroundcolor") | ("image", "trans") => Form::Colour,
        ("map", "infinite") | ("object", "visible") | ("imagelayer", "repeatx" | "repeaty") => Flag,
        ("map", "nextlayerid" | "nextobjectid" | "compressionlevel") => Unused,
        ("map", "parallaxoriginx" | "parallaxoriginy") => Number,
        ("map", "skewx" | "skewy") => Whole(-PIXELS, PIXELS),
        ("map" | "layer", "width" | "height") => Whole(0, i32::MAX.into()),
        ("chunk", "width" | "height") => Whole(0, limits::SIDE.into()),
        ("layer" | "chunk", "x" | "y") => Whole(-far, far),
        ("data", "encoding") => OneOf(&["csv", "base64"]),
        ("data", "compression") => OneOf(&["zlib", "gzip", "zstd"]),
        ("tileset", "firstgid") => Whole(0, 0x0fff_ffff),
        ("tileset" | "image", "source") | ("object", "template") => Text,
        ("tileset", "tilewidth" | "tileheight" | "spacing" | "margin") => Whole(0, PIXELS),
        ("tileset", "objectalignment") => OneOf(ALIGNMENTS),
        ("tileset", "tilerendersize") => OneOf(&["tile", "grid"]),
        ("tileset", "fillmode") => OneOf(&["stretch", "preserve-aspect-fit"]),
        ("tileset", "tilecount" | "columns" | "backgroundcolor") => Unused,
        ("tileoffset", "x" | "y") => Whole(-PIXELS, PIXELS),
        ("grid", "orientation") => OneOf(&["orthogonal", "isometric"]),
        ("grid", "width" | "height") | ("tile", "x" | "y" | "width" | "height") => Whole(0, PIXELS),
        ("tile", "probability" | "terrain") | ("image", "width" | "height" | "format" | "id") => Unused,
        ("tile", "id") | ("frame", "tileid" | "duration") | ("object", "id" | "gid") => ID,
        ("object", "x" | "y" | "width" | "height" | "rotation" | "opacity") | ("imagelayer", "x" | "y") => Number,
        ("polygon" | "polyline", "points") => Points,
        ("property" | "item", "value" | "propertytype") => Text,
        ("objectgroup", "draworder") => OneOf(&["topdown", "index"]),
        ("text", "fontfamily") => Text,
        ("text", "pixelsize") => Whole(-1, PIXELS),
        ("text", "color") => Form::Colour,
        ("text", "wrap" | "bold" | "italic" | "underline" | "strikeout" | "kerning") => Flag,
        ("text", "halign") => OneOf(&["left", "center", "right", "justify"]),
        ("text", "valign") => OneOf(&["top", "center", "bottom"]),
        (_, "opacity" | "offsetx" | "offsety" | "parallaxx" | "parallaxy") if is_layer => Number,
        (_, "visible") if is_layer => Flag,
        (_, "tintcolor") if is_layer => Form::Colour,
        (_, "mode") if is_layer => Text,
        (_, "id" | "x" | "y" | "width" | "height" | "locked" | "color" | "startx" | "starty") if is_layer => Unused,
        _ => return None,
    })
}

fn required(element: &str) -> &'static [&'static str] {
    match element {
        "map" => &["orientation", "tilewidth", "tileheight"],
        "chunk" => &["x", "y", "width", "height"],
        "tile" => &["id"],
        "frame" => &["tileid"],
        _ => &[],
    }
}

fn may_hold(parent: &str, child: &str) -> bool {
    matches!(
        (parent, child),
        (_, "properties")
            | ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group")
            | ("map" | "template", "tileset")
            | ("tileset", "image" | "tileoffset" | "grid" | "tile")
            | ("tile", "image" | "objectgroup" | "animation")
            | ("animation", "frame")
            | ("layer" | "image", "data")
            | ("data", "chunk")
            | ("imagelayer", "image")
            | ("objectgroup" | "template", "object")
            | ("object", "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text")
            | ("properties", "property")
            | ("property" | "item", "item")
    )
}

/// Puts every value into its plainest form, and removes what is unused, unset or unknown.
pub fn check(element: &mut Element, file: &Location, warnings: &mut Warnings) -> Result<(), FileError> {
    let (tag, line) = (element.name.clone(), element.line);
    for (name, value) in std::mem::take(&mut element.attributes) {
        match form(&tag, &name) {
            None => warnings.add(file.error_at(line, format_args!("unknown attribute {name} of <{tag}> is ignored"))),
            Some(Form::Unused) => {}
            Some(_) if value.is_empty() => {}
            // Tiled passes over these too.
            Some(Form::Colour) if name != "trans" && (!value.starts_with('#') || value.parse::<Colour>().is_err()) => {
                let cause = format_args!("{name}={} is ignored: write #RRGGBB or #AARRGGBB", excerpt(&value));
                warnings.add(file.error_at(line, cause));
            }
            Some(form) => {
                let plain = plainest(form, &value).map_err(|expected| {
                    file.error_at(
                        line,
                        format_args!("<{tag}> has {name}={}, which must be {expected}", excerpt(&value)),
                    )
                })?;
                element.set(&name, plain);
            }
        }
    }
    if let Some(missing) = required(&tag).iter().find(|name| element.get(name).is_none()) {
        return Err(file.error_at(line, format_args!("<{tag}> has no {missing}")));
    }
    element.children.retain(|child| {
        let name = child.name.as_str();
        let expected = matches!(name, "editorsettings" | "wangsets" | "terraintypes" | "transformations");
        if !may_hold(&tag, name) && !expected {
            warnings.add(file.error_at(child.line, format_args!("unknown element <{name}> in <{tag}> is ignored")));
        }
        may_hold(&tag, name)
    });
    element.children.iter_mut().try_for_each(|child| check(child, file, warnings))
}

/// The error says what was expected.
fn plainest(form: Form, value: &str) -> Result<String, String> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.abs() <= limits::PIXEL_DISTANCE);
    match form {
        Form::Text | Form::Unused => Ok(value.to_owned()),
        Form::Whole(least, most) => number(value)
            .filter(|number| number.fract() == 0.0 && (least..=most).contains(&(*number as i64)))
            .map(|number| (number as i64).to_string())
            .ok_or_else(|| format!("a whole number from {least} to {most}")),
        Form::Number => number(value)
            .map(|_| value.trim().to_owned())
            .ok_or_else(|| format!("a number within ±{}", limits::PIXEL_DISTANCE)),
        Form::Flag => match value.trim() {
            "1" | "true" => Ok("1".to_owned()),
            "0" | "false" => Ok("0".to_owned()),
            _ => Err("0 or 1".to_owned()),
        },
        Form::Colour => match value.parse() {
            Ok(Colour { r, g, b, a }) => Ok(format!("#{a:02x}{r:02x}{g:02x}{b:02x}")),
            Err(_) => Err("#RRGGBB or #AARRGGBB".to_owned()),
        },
        Form::Points => {
            let is_point = |point: &str| point.split_once(',').and_then(|(x, y)| number(x).and(number(y))).is_some();
            if !value.split_whitespace().all(is_point) {
                return Err("pairs of numbers, as in \"0,0 8,16\"".to_owned());
            }
            Ok(value.split_whitespace().flat_map(|point| [" ", point]).skip(1).collect())
        }
        Form::OneOf(choices) if choices.contains(&value) => Ok(value.to_owned()),
        Form::OneOf(choices) => Err(format!("one of {}", choices.join(", "))),
    }
}
