//! The Tiled project, made from the classes that the rules declare, so that the two cannot drift apart.

use crate::world::{CLASSES, MAP_PROPERTIES, Property, PropertyKind};
use quick_xml::escape::escape;
use serde_json::{Value, json};
use std::path::Path;

/// Tiled 1.8 takes objects' fields from this file. Later versions take them from the project's classes.
pub const OBJECT_TYPES_FILE: &str = "objecttypes.xml";
const OBJECT_COLOUR: &str = "#ffffb84d";

pub fn project(executable: &Path) -> String {
    let mut types = Vec::new();
    let classes = CLASSES.iter().map(|class| (class.name, json!(["object", "tile"]), class.properties().collect()));
    for (name, used_as, properties) in classes.chain([("map", json!(["map"]), Vec::from_iter(MAP_PROPERTIES))]) {
        let mut members = Vec::new();
        for property in properties {
            let mut member = json!({ "name": property.name, "type": tiled_type(property), "value": default(property) });
            if let PropertyKind::OneOf(values) = property.kind {
                let choice = choice_name(name, property);
                member["propertyType"] = json!(choice);
                types.push(json!({ "name": choice, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false }));
            }
            members.push(member);
        }
        types.push(
            json!({ "name": name, "type": "class", "color": OBJECT_COLOUR, "useAs": used_as, "members": members }),
        );
    }
    types.iter_mut().zip(1..).for_each(|(kind, id)| kind["id"] = json!(id));

    let command = |name: &str, arguments: &str, shortcut: &str| {
        json!({
            "name": name, "command": executable.to_string_lossy(), "arguments": arguments, "shortcut": shortcut,
            "enabled": true, "saveBeforeExecute": true, "showOutput": true, "workingDirectory": "%mappath",
        })
    };
    let commands =
        [command("Play this map", "play %mapfile --watch", "F5"), command("Check the world", "check %mappath", "F6")];
    format!(
        "{:#}\n",
        json!({ "folders": ["."], "commands": commands, "objectTypesFile": OBJECT_TYPES_FILE, "propertyTypes": types })
    )
}

pub fn object_types() -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for class in CLASSES {
        text += &format!(" <!-- {} -->\n", class.about);
        text += &format!(" <objecttype name=\"{}\" color=\"{OBJECT_COLOUR}\">\n", class.name);
        for property in class.properties() {
            let choice = match property.kind {
                PropertyKind::OneOf(_) => format!(" propertytype=\"{}\"", choice_name(class.name, property)),
                _ => String::new(),
            };
            let (name, kind, default) = (property.name, tiled_type(property), escape(property.default));
            text += &format!("  <property name=\"{name}\" type=\"{kind}\"{choice} default=\"{default}\"/>\n");
        }
        text += " </objecttype>\n";
    }
    text + "</objecttypes>\n"
}

fn choice_name(class: &str, property: &Property) -> String {
    format!("{class}_{}", property.name)
}

fn tiled_type(property: &Property) -> &'static str {
    match property.kind {
        PropertyKind::Bool => "bool",
        PropertyKind::Integer => "int",
        PropertyKind::Number => "float",
        PropertyKind::Colour => "color",
        PropertyKind::Text | PropertyKind::Condition | PropertyKind::Effects | PropertyKind::OneOf(_) => "string",
    }
}

fn default(property: &Property) -> Value {
    match tiled_type(property) {
        "string" | "color" => json!(property.default),
        _ => serde_json::from_str(property.default).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Location;

    #[test]
    fn every_property_of_every_class_has_a_field_with_its_default() {
        let project: Value = serde_json::from_str(&project(Path::new("a \"b\"/game"))).unwrap();
        assert_eq!(project["commands"][0]["command"], "a \"b\"/game");
        let named =
            |list: &Value, name: &str| list.as_array().unwrap().iter().find(|item| item["name"] == name).cloned();
        for class in CLASSES {
            let members = &named(&project["propertyTypes"], class.name).unwrap()["members"];
            for property in class.properties() {
                let member = named(members, property.name).unwrap();
                let value = member["value"].as_str().map_or_else(|| member["value"].to_string(), str::to_owned);
                assert_eq!(value, property.default, "{}.{}", class.name, property.name);
                if let PropertyKind::OneOf(values) = property.kind {
                    let choice = named(&project["propertyTypes"], member["propertyType"].as_str().unwrap()).unwrap();
                    assert_eq!(choice["values"], json!(values));
                }
            }
        }
    }

    #[test]
    fn every_class_has_a_template() {
        let files = Location::built_in("assets/starter/templates").files().unwrap();
        let templates: String = files.iter().map(|file| file.read_text().unwrap()).collect();
        for class in CLASSES {
            assert!(templates.contains(&format!("type=\"{}\"", class.name)), "no template for {}", class.name);
        }
    }
}
