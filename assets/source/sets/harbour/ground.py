"""The Harbour's ground, water and cliffs."""

from kit import palette as p
from kit.cliffs import Cliff
from kit.foliage import MEADOW
from kit.ground import edges, surfaces
from kit.ground.sheet import Ground, Terrain
from kit.output import Output
from kit.tileset import Tileset

LUSH = (p.rgb("#3c8549"), p.rgb("#5ea34a"), p.rgb("#8cc255"))
COBBLE = (p.rgb("#b7a292"), p.rgb("#d8c4a5"), p.rgb("#f0e1bf"))
TINTS = (p.rgb("#dd9d78"), p.rgb("#a3a5b8"))
SANDSTONE = (p.rgb("#7d7290"), p.rgb("#c2a995"), p.rgb("#f0d8ac"))
RIVERBANK = (p.rgb("#6c5f70"), p.rgb("#a8958a"), p.rgb("#d9c7a8"))
DRY_GRASS = p.rgb("#b9c862")
SHALLOWS = p.rgb("#66cfc5")


def outputs() -> list[Output]:
    shallows = surfaces.water(SHALLOWS, p.FOAM)
    land = [
        Terrain("meadow", surfaces.grass(MEADOW), edges.raised(), "grass", variants=12),
        Terrain("long_grass", surfaces.grass(LUSH, 9, 1.6), edges.soft(0.2), "grass"),
        Terrain("dirt", surfaces.earth(p.DIRT), edges.worn(DRY_GRASS), "dirt"),
        Terrain("sand", surfaces.earth(p.SAND, 2, 0.6), edges.worn(DRY_GRASS), "sand"),
        Terrain(
            "cobbles",
            surfaces.paving(COBBLE, p.rgb("#ab9779"), accents=TINTS),
            edges.loose_stones(p.rgb("#b3a36c")),
            "stone",
            12,
        ),
        Terrain("decking", surfaces.planks((p.WOOD_DARK, p.WOOD, p.WOOD_LIGHT)), None, "wood", 4),
        Terrain("soil", surfaces.earth(p.rgb("#8f6548"), 3), edges.worn(DRY_GRASS), "dirt", 4, 2),
    ]
    water = [
        Terrain("shore", shallows, edges.beach(p.rgb("#cfb07c")), "water", 6, 3, animated=True),
        Terrain("stream", shallows, edges.bank(RIVERBANK, p.GRASS_DARK), "water", 6, 2, animated=True),
    ]
    depths = [
        Terrain("sea", surfaces.water(p.SEA, p.lighter(p.SHALLOWS, 0.4)), edges.soft(), "water", 9, 1, animated=True),
        Terrain(
            "deep_sea",
            surfaces.water(p.DEEP_SEA, p.mix(p.SEA, p.FOAM, 0.3)),
            edges.soft(),
            "water",
            9,
            1,
            animated=True,
        ),
    ]
    sources = ["sets/harbour/ground.py"]
    cliffs = Cliff("cliff", 2, SANDSTONE).tiles() + Cliff("ledge", 1, SANDSTONE, variants=4).tiles()
    return [
        Ground("tilesets/harbour_ground.tsx", land, sources),
        Ground("tilesets/harbour_shore.tsx", water, sources),
        Ground("tilesets/harbour_sea.tsx", depths, sources),
        Tileset("tilesets/harbour_cliffs.tsx", cliffs),
    ]
