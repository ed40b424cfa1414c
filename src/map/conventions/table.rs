//! What other engines and games mean by their names and properties. `docs/conventions.md` is written from this table.

use super::words::Convention;

macro_rules! conventions {
    ($($topic:literal { $($name:ident: $words:literal, $meaning:literal, $known_from:literal;)* })*) => {
        $($(#[doc = $meaning] pub const $name: Convention = Convention($words);)*)*
        /// Each topic's words, their meaning, and who is known to use them.
        #[cfg(test)]
        pub const TABLE: &[(&str, &[[&str; 3]])] = &[$(($topic, &[$([$words, $meaning, $known_from]),*])),*];
    };
}

conventions! {
    "Walls" {
        BLOCKING_PROPERTIES:
            "solid, collide, collidable, collision, collider, colliding, ge collide, block, blocked, blocking, \
             obstacle, wall, impassable, unwalkable, not walkable, surfable",
            "A tile, a layer or an object with this property true blocks. A tile or a layer with it false does not.",
            "Phaser, Grid Engine, Excalibur, STI, libGDX, Tuxemon";
        PASSING_PROPERTIES:
            "walkable, passable, can walk, traversable",
            "The same, with true and false exchanged.",
            "Stardew Valley";
        BODY_PROPERTIES:
            "type, class, kind, collision type, body type, godot node type",
            "The value of this property counts as the class.",
            "melonJS, Excalibur, YATI";
        BLOCKING_CLASSES:
            "collision, collision line, collider, collidable, solid, wall, obstacle, block, blocked, blocker, barrier, \
             fixed, static, static body, fixture",
            "A tile, a layer or an object of this class blocks, and so does a shape with this name.",
            "Tuxemon, melonJS, Excalibur, Godot";
        COLLISION_LAYERS:
            "collision, colision, colisiones, collide, collider, kollision, kollisionen, hitbox, no walk, unwalkable",
            "A layer with this in its name is a collision layer. It stays in sight only if it holds scenery: more than \
             three different tiles, not all of them plain.",
            "Tuxemon, melonJS, libGDX";
        BLOCKING_LAYERS:
            "collidable, solid, blocked, blocking, blocker, impassable, non walkable, not walkable",
            "All in a layer of this name blocks. It is drawn, unless its tiles are plain or faint.",
            "Excalibur, STI, libGDX";
        WALL_LAYERS:
            "wall, obstacle, barrier, block, boundary, boundaries, fence, building",
            "Shapes in a layer of this name block. Its tiles do if the map marks no other walls.",
            "Arcade, pygame, Stardew Valley";
        NEGATIONS:
            "no, non, not, without",
            "A name with this in it does not mark walls, unless it is listed above.",
            "";
        SENSORS:
            "sensor, trigger, area, zone, navigation, occluder, passive, pickup, item, coin, exit, door, warp, portal, \
             teleport, spawn, event",
            "A shape of this class, or with this property true, never blocks: in a layer or on a tile.",
            "Godot, STI, Excalibur";
    }
    "Order" {
        UNDER_LAYERS:
            "background, bg, back, ground, floor, flooring, below, under, beneath, behind, bottom, shadow, water, \
             path, road, grass, decal, rug, carpet",
            "A layer with this in its name lies under the player.",
            "Phaser, The Mana World, Stardew Valley";
        SORTED_LAYERS:
            "fringe, y sort, y sorted, sorted, entity, entities, actor, character, sprite, middle, midground",
            "A layer with this in its name is sorted with the player, as the next kind is. So is one with this property true.",
            "The Mana World, Godot";
        STANDING_LAYERS:
            "tree, forest, wall, building, house, structure, prop, furniture, obstacle, fence, bush, bushes, rock, \
             pillar, column",
            "A layer with this in its name holds things that stand. On an orthogonal map, a thing of several tiles is \
             sorted by its foot.",
            "";
        OVER_LAYERS:
            "above, over, overhead, overlay, overhang, always front, roof, rooftop, roofing, ceiling, canopy, \
             canopies, treetop, tree top, walk behind, cloud",
            "A layer with this in its name is drawn over the player. So is one with this property true.",
            "Phaser, Tuxemon, The Mana World, Stardew Valley";
        FRONT_LAYERS:
            "foreground, fore, fg, front, top, upper",
            "The same, unless it covers most of the map. If its tiles are tall, they are sorted with the player.",
            "libGDX, melonJS, Stardew Valley";
    }
    "The start" {
        PLAYERS:
            "player, hero, avatar, protagonist, player start, player spawn",
            "An object, a tile or a layer of this name or class marks the start, above all with a word of the next row.",
            "Excalibur, melonJS, STI, libGDX";
        STARTS:
            "start, starting, spawn, spawn point, start point, start pos, start position, begin, entry, entrance",
            "It marks the start if no player does. So do map properties such as `start_x` and `start_y`.",
            "Phaser, Tuxemon";
        CREATURES:
            "monster, enemy, enemies, mob, creature, npc, boss, animal, critter, being, spawner, spawn count, \
             spawn type, spawn rate, amount, wave, item, loot, coin, camera",
            "An object with this in its name, its class, its layer's name or its properties is not the start.",
            "The Mana World, libGDX";
    }
    "Doors" {
        DOORS:
            "warp, door, doorway, portal, teleport, teleporter, exit, transition, transfer, entrance, gateway, stair, \
             ladder, link, level entity, trigger, map change",
            "An object with this in its name, its class or its layer's name is a door if it says where it leads. Its \
             name may be that of the map.",
            "The Mana World, melonJS, libGDX, BrowserQuest";
        DESTINATIONS:
            "destination, dest, target, to, next, go to, leads to, warp, warp to, teleport, teleport to, exit, link, \
             portal, new, spawn, arrival",
            "A property of this name, alone or followed by a word of the next three rows, says where an object leads.",
            "The Mana World, melonJS";
        MAP_KEYS:
            "map, map name, map file, map id, level, room, scene, file, zone, area",
            "The other map, with or without its folder and extension, in any letter case.",
            "";
        PLACE_KEYS:
            "spawn, spawn point, spawn name, spawn id, entrance, entry, entry point, point, marker, door, portal, \
             warp, object, id, name, position, pos, location",
            "An object there, or `X,Y`. With no place, a door leads to the object that names the map it is on.",
            "";
        COORDINATE_KEYS:
            "x, y, tile x, tile y",
            "A cell there, or pixels if that map has no such cell. With no map, the door leads within its own.",
            "The Mana World, BrowserQuest";
        TELEPORT_ACTIONS:
            "teleport, transition teleport",
            "A property whose value is this, then `MAP,X,Y`, makes a door, unless it waits for the story.",
            "Tuxemon";
        WARP_LISTS:
            "warp",
            "A map property that lists doors, each as `X Y MAP X Y`.",
            "Stardew Valley";
    }
}
