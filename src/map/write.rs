//! Writes a map as TMX, with its layers in base64 and zlib.

use crate::geometry::Cell;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use quick_xml::escape::escape;
use std::io::{self, Write};

const TILE_WIDTH: i32 = 128;
const TILE_HEIGHT: i32 = 64;

/// An isometric map in the game's own tile size, in the terms of its file.
pub struct Draft {
    pub width: i32,
    pub height: i32,
    pub background_colour: String,
    pub properties: Vec<(String, String)>,
    pub tilesets: Vec<DraftTileset>,
    pub layers: Vec<DraftLayer>,
    pub objects: Vec<DraftObject>,
}

pub struct DraftTileset {
    pub first_gid: u32,
    /// The name of one of the game's own tilesets.
    pub name: String,
}

pub struct DraftLayer {
    pub name: String,
    pub visible: bool,
    /// Row by row.
    pub gids: Vec<u32>,
}

/// A point at the centre of a cell.
pub struct DraftObject {
    pub class: &'static str,
    pub name: String,
    pub cell: Cell,
    pub properties: Vec<(String, String)>,
}

impl Draft {
    /// `tileset_folder` leads from the map's folder to its tilesets. `progress` hears of each layer as it begins.
    pub fn write_tmx(
        &self,
        out: &mut impl Write,
        tileset_folder: &str,
        progress: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        let Self { width, height, .. } = self;
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(
            out,
            r#"<map version="1.8" orientation="isometric" renderorder="right-down" width="{width}" height="{height}""#
        )?;
        write!(
            out,
            r#" tilewidth="{TILE_WIDTH}" tileheight="{TILE_HEIGHT}" infinite="0" backgroundcolor="{}""#,
            escape(&self.background_colour)
        )?;
        writeln!(out, r#" nextlayerid="{}" nextobjectid="{}">"#, self.layers.len() + 2, self.objects.len() + 1)?;
        write_properties(out, " ", &self.properties)?;
        for DraftTileset { first_gid, name } in &self.tilesets {
            writeln!(
                out,
                r#" <tileset firstgid="{first_gid}" source="{}"/>"#,
                escape(format!("{tileset_folder}/{name}.tsx"))
            )?;
        }
        for (id, layer) in (1..).zip(&self.layers) {
            progress(&format!("writing layer {id} of {}", self.layers.len()));
            let hidden = if layer.visible { "" } else { r#" visible="0""# };
            writeln!(
                out,
                r#" <layer id="{id}" name="{}" width="{width}" height="{height}"{hidden}>"#,
                escape(&layer.name)
            )?;
            writeln!(out, r#"  <data encoding="base64" compression="zlib">{}</data>"#, packed(&layer.gids)?)?;
            writeln!(out, " </layer>")?;
        }
        writeln!(out, r#" <objectgroup id="{}" name="entities">"#, self.layers.len() + 1)?;
        for (id, DraftObject { class, name, cell, properties }) in (1..).zip(&self.objects) {
            // On an isometric map, both of an object's coordinates count in tile heights.
            let [x, y] = cell.to_array().map(|cells| cells * TILE_HEIGHT + TILE_HEIGHT / 2);
            writeln!(out, r#"  <object id="{id}" name="{}" type="{class}" x="{x}" y="{y}">"#, escape(name))?;
            write_properties(out, "   ", properties)?;
            writeln!(out, "   <point/>\n  </object>")?;
        }
        writeln!(out, " </objectgroup>\n</map>")
    }
}

fn write_properties(out: &mut impl Write, indent: &str, properties: &[(String, String)]) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    writeln!(out, "{indent}<properties>")?;
    for (name, value) in properties {
        writeln!(out, r#"{indent} <property name="{}" value="{}"/>"#, escape(name), escape(value))?;
    }
    writeln!(out, "{indent}</properties>")
}

fn packed(gids: &[u32]) -> io::Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(gids.iter().map(|gid| gid.to_le_bytes()).collect::<Vec<_>>().as_flattened())?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}
