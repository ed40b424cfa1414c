//! A document as a tree in the shape of TMX, whether it was written as XML or as JSON.

use crate::files::line_ends;
use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: String,
    pub line: u32,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element<'a>>,
    /// Borrowed from the file where possible, since layer data can be most of it.
    pub text: Cow<'a, str>,
}

impl<'a> Element<'a> {
    pub fn new(name: &str, line: u32) -> Self {
        Self { name: name.to_owned(), line, ..Self::default() }
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == attribute).map(|(_, value)| value.as_str())
    }

    /// An attribute whose form the schema has checked.
    pub fn parsed<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.get(attribute)?.parse().ok()
    }

    pub fn take(&mut self, attribute: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(name, _)| name == attribute)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, attribute: &str, value: impl Display) {
        self.take(attribute);
        self.attributes.push((attribute.to_owned(), value.to_string()));
    }

    pub fn set_if_absent(&mut self, attribute: &str, value: impl Display) {
        if self.get(attribute).is_none() {
            self.set(attribute, value);
        }
    }

    pub fn take_child(&mut self, name: &str) -> Option<Self> {
        let index = self.children.iter().position(|child| child.name == name)?;
        Some(self.children.remove(index))
    }

    /// Appends it as XML, without text but for the index that upgrading leaves in a `<text>`.
    pub fn write(&self, xml: &mut String) {
        xml.extend(["<", &self.name]);
        for (name, value) in &self.attributes {
            xml.extend([" ", name, "=\"", &quick_xml::escape::escape(value), "\""]);
        }
        if self.name == "text" {
            xml.extend([">", &self.text, "</text>"]);
        } else if self.children.is_empty() {
            xml.push_str("/>");
        } else {
            xml.push('>');
            self.children.iter().for_each(|child| child.write(xml));
            xml.extend(["</", &self.name, ">"]);
        }
    }
}

/// Turns ascending offsets into line numbers.
pub struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> u32 {
        let offset = offset.clamp(self.offset, self.text.len());
        self.line += line_ends(&self.text[self.offset..offset]);
        self.offset = offset;
        self.line
    }
}
