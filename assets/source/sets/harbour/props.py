"""The catalogue of the Harbour's props, boats and waterfront."""

from collections.abc import Callable
from functools import partial

from kit import palette as p
from kit.mesh import Mesh
from kit.output import Output
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.harbour import boats, fences, quayside, village, waterfront

LOW = (
    "fence_* picket_* wall_* crate crates barrel* bench_* beehive flower_tub_* bollard sandcastle sacks fish_boxes "
    "apple_baskets woodpile cabbages_* pumpkins_*"
)


def both_ways(name: str, art: Callable[[], Mesh], length: int, *shapes: Shape) -> list[Tile]:
    """A prop one cell wide that runs along x, and its twin along y."""
    turned = (Shape(shape.height, shape.width, shape.y, shape.x, shape.round) for shape in shapes)
    return [
        prop(f"{name}_x", art, *shapes, size=(length, 1)),
        prop(f"{name}_y", lambda: art().swap_xy(), *turned, size=(1, length)),
    ]


def props() -> list[Tile]:
    small = (
        quayside.barrel,
        quayside.crate,
        quayside.bollard,
        quayside.buoy,
        quayside.sandcastle,
        village.beehive,
        village.scarecrow,
    )
    bulky = (
        quayside.barrels,
        quayside.crates,
        quayside.sacks,
        quayside.fish_boxes,
        quayside.lobster_pots,
        quayside.old_anchor,
    )
    rustic = (village.apple_baskets, village.well, village.haystack, village.cafe_table)
    thin = Shape(1.8, 0.3)
    return [
        *(prop(art.__name__, art, disc(0.27)) for art in small),
        *(prop(art.__name__, art, disc(0.45)) for art in (*bulky, *rustic)),
        prop("woodpile", village.logs, Shape(0.9, 0.6)),
        Tile("rope_coil", quayside.rope_coil, baked_shadow=1),
        Tile("driftwood", quayside.driftwood, baked_shadow=1),
        *(
            prop(f"flower_tub_{n + 1}", partial(village.flower_tub, c), disc(0.24))
            for n, c in enumerate((p.RED, p.PINK, p.YELLOW))
        ),
        *(
            prop(f"{kind}_{n}", partial(village.crop, kind, n))
            for kind in ("cabbages", "pumpkins", "sunflowers")
            for n in (1, 2)
        ),
        *both_ways("bench", village.bench, 1, Shape(1, 0.5)),
        *both_ways("net_rack", quayside.net_rack, 2, thin),
        *both_ways("fish_rack", quayside.fish_rack, 2, thin),
        *both_ways("washing_line", village.washing_line, 2, thin),
        *both_ways("cart", village.cart, 2),
        *both_ways("fruit_stall", partial(village.stall, p.rgb("#4f9f5c"), False), 2),
        *both_ways("fish_stall", partial(village.stall, p.BLUE, True), 2),
        *both_ways("bunting", village.bunting, 5, disc(0.2, -2), disc(0.2, 2)),
        *fences.tiles(),
    ]


def afloat() -> list[Tile]:
    return [
        *both_ways("red_rowboat", partial(boats.rowboat, p.RED), 2),
        *both_ways("green_rowboat", partial(boats.rowboat, p.rgb("#3f9a78")), 2),
        prop("beached_rowboat", partial(boats.rowboat, p.BLUE, afloat=False), size=(2, 1)),
        prop("upturned_boat", boats.upturned_boat, size=(2, 1)),
        *both_ways("sailboat", partial(boats.sailboat, p.TEAL, (p.WHITE, p.TERRACOTTA)), 3),
        *both_ways("trawler", boats.trawler, 4),
    ]


def outputs() -> list[Output]:
    return [
        Tileset(
            "tilesets/harbour_props.tsx",
            having(having(props(), LOW, height=KNEE), "bunting* washing_line* sunflowers*", sways=3),
        ),
        Tileset("tilesets/harbour_waterfront.tsx", afloat() + waterfront.tiles()),
    ]
