//! Reads XML into elements.

use super::element::{Element, Lines};
use crate::files::{FileError, Location};
use crate::map::read::budget::{ItemBudget, check_nesting};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::borrow::Cow;
use std::error::Error;

pub fn parse<'a>(file: &Location, text: &'a str, budget: &mut ItemBudget) -> Result<Element<'a>, FileError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = Lines::new(text);
    let mut tree = Tree { open: Vec::new(), budget };
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let event = reader.read_event().map_err(|error| {
            file.error_at(lines.at(reader.error_position() as usize), format_args!("broken XML: {error}"))
        })?;
        if let Some(root) = tree.add(event, line).map_err(|cause| file.error_at(line, cause))? {
            return Ok(root);
        }
    }
}

struct Tree<'a, 'b> {
    open: Vec<Element<'a>>,
    budget: &'b mut ItemBudget,
}

impl<'a> Tree<'a, '_> {
    /// Returns the root once it has closed.
    fn add(&mut self, event: Event<'a>, line: u32) -> Result<Option<Element<'a>>, Box<dyn Error>> {
        match event {
            Event::Start(tag) => self.start(&tag, line)?,
            Event::End(_) => match (self.open.pop(), self.open.last_mut()) {
                (root, None) => return Ok(root),
                (Some(child), Some(parent)) if !child.name.is_empty() => parent.children.push(child),
                _ => {}
            },
            // Layer data is left as it is, since mending its line ends would copy it.
            Event::Text(text) if self.in_layer_data() => self.append(text.into_inner()),
            Event::Text(text) => self.append(text.xml10_content()),
            Event::CData(text) => self.append(text.xml10_content()),
            Event::GeneralRef(name) => self.append(match name.resolve_char_ref()? {
                Some(letter) => letter.to_string().into(),
                None => resolve_xml_entity(&name).ok_or_else(|| format!("unknown entity &{};", &*name))?.into(),
            }),
            Event::Eof => {
                return Err(match self.open.iter().rfind(|element| !element.name.is_empty()) {
                    Some(last) => format!("the file ends inside the <{}> of line {}", last.name, last.line).into(),
                    None => "the file holds no XML element".into(),
                });
            }
            _ => {}
        }
        Ok(None)
    }

    fn start(&mut self, tag: &BytesStart, line: u32) -> Result<(), Box<dyn Error>> {
        check_nesting(self.open.len() + 1)?;
        let name = tag.name();
        // The oldest encoding spends an element on each cell. It is kept as CSV, and the element has no name.
        if name.as_ref() == "tile" && self.in_layer_data() {
            let gid = tag.try_get_attribute("gid")?;
            self.append(format!("{},", gid.as_ref().map_or("0", |gid| &gid.value)).into());
            self.open.push(Element::default());
            return Ok(());
        }
        let mut element = Element::new(name.as_ref(), line);
        self.budget.spend(1)?;
        for attribute in tag.attributes().with_checks(false) {
            self.budget.spend(1)?;
            let attribute = attribute.map_err(|error| format!("broken XML in <{}>: {error}", element.name))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            element.attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        self.open.push(element);
        Ok(())
    }

    fn in_layer_data(&self) -> bool {
        self.open.last().is_some_and(|element| matches!(element.name.as_str(), "data" | "chunk"))
    }

    fn append(&mut self, text: Cow<'a, str>) {
        match self.open.last_mut() {
            Some(element) if element.text.is_empty() => element.text = text,
            Some(element) if matches!(element.name.as_str(), "data" | "chunk" | "property" | "item" | "text") => {
                element.text.to_mut().push_str(&text);
            }
            _ => {}
        }
    }
}
