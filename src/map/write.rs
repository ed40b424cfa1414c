//! Writes a map as TMX, with its layers in base64 and zlib.

use crate::geometry::{Cell, CellBox};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use quick_xml::escape::escape;
use std::collections::BTreeSet;
use std::io::{self, Write};

const TILE_WIDTH: i32 = 128;
const TILE_HEIGHT: i32 = 64;
/// With all the ground first, the editor hides no tree behind the cliff that it stands in front of.
const GROUPS: [&str; 3] = ["background", "object", "collision"];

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

#[derive(Clone)]
pub struct DraftTileset {
    pub first_gid: u32,
    /// The name of one of the game's own tilesets.
    pub name: String,
}

pub struct DraftLayer {
    pub name: String,
    /// `background`, `object` or `collision`.
    pub group: &'static str,
    pub level: u8,
    /// As it is written, since a large map's layers would fill the memory.
    pub data: String,
}

impl DraftLayer {
    pub fn new(group: &'static str, name: &str, level: u8, cells: CellBox, tiles: &[(Cell, u32)]) -> Self {
        let mut gids = vec![[0; 4]; cells.area() as usize];
        tiles.iter().for_each(|(cell, gid)| gids[(cell.y * cells.width() + cell.x) as usize] = gid.to_le_bytes());
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        let packed = encoder.write_all(gids.as_flattened()).and_then(|()| encoder.finish());
        let data = BASE64_STANDARD.encode(packed.expect("writing to memory cannot fail"));
        Self { name: name.to_owned(), group, level, data }
    }
}

/// A point at the centre of a cell.
#[derive(Clone)]
pub struct DraftObject {
    pub class: &'static str,
    pub name: String,
    pub cell: Cell,
    pub level: u8,
    pub properties: Vec<(String, String)>,
}

impl Draft {
    /// `tileset_folder` leads from the map's folder to its tilesets. `progress` hears of each group of layers as it begins.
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
        let levels: BTreeSet<u8> = self.objects.iter().map(|object| object.level).collect();
        let next_layer = self.layers.len() + levels.len() + GROUPS.len() + 2;
        writeln!(out, r#" nextlayerid="{next_layer}" nextobjectid="{}">"#, self.objects.len() + 1)?;
        write_properties(out, " ", &self.properties)?;
        for DraftTileset { first_gid, name } in &self.tilesets {
            writeln!(
                out,
                r#" <tileset firstgid="{first_gid}" source="{}"/>"#,
                escape(format!("{tileset_folder}/{name}.tsx"))
            )?;
        }
        let mut ids = 1..next_layer;
        let mut id = || ids.next().unwrap_or(next_layer);
        for group in GROUPS {
            progress(&format!("writing the {group} layers"));
            let hidden = if group == "collision" { r#" visible="0""# } else { "" };
            writeln!(out, r#" <group id="{}" name="{group}"{hidden}>"#, id())?;
            for DraftLayer { name, level, data, .. } in self.layers.iter().filter(|layer| layer.group == group) {
                writeln!(
                    out,
                    r#"  <layer id="{}" {} width="{width}" height="{height}">"#,
                    id(),
                    on_level(name, *level)
                )?;
                writeln!(out, r#"   <data encoding="base64" compression="zlib">{data}</data>"#)?;
                writeln!(out, "  </layer>")?;
            }
            writeln!(out, " </group>")?;
        }
        writeln!(out, r#" <group id="{}" name="entities">"#, id())?;
        levels.into_iter().try_for_each(|level| self.write_objects(out, id(), level))?;
        writeln!(out, " </group>\n</map>")
    }

    fn write_objects(&self, out: &mut impl Write, layer: usize, level: u8) -> io::Result<()> {
        writeln!(out, r#"  <objectgroup id="{layer}" {}>"#, on_level("entities", level))?;
        let own = (1..).zip(&self.objects).filter(|(_, object)| object.level == level);
        for (id, DraftObject { class, name, cell, properties, .. }) in own {
            // On an isometric map, both of an object's coordinates count in tile heights.
            let [x, y] = cell.to_array().map(|cells| cells * TILE_HEIGHT + TILE_HEIGHT / 2);
            writeln!(out, r#"   <object id="{id}" name="{}" type="{class}" x="{x}" y="{y}">"#, escape(name))?;
            write_properties(out, "    ", properties)?;
            writeln!(out, "    <point/>\n   </object>")?;
        }
        writeln!(out, "  </objectgroup>")
    }
}

/// The name and the offset of a layer.
fn on_level(name: &str, level: u8) -> String {
    match level {
        0 => format!(r#"name="{}""#, escape(name)),
        _ => format!(r#"name="{} {level}" offsety="{}""#, escape(name), -i32::from(level) * TILE_HEIGHT),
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
