"""What is seen from the heights: Merrow and its ferry, and a hamlet in the cloud."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.palette import Colour
from kit.shapes import ball, box, cone, cylinder, hull, loft
from kit.tileset import Tile
from sets.amberwood.colours import with_colours
from sets.summit.snow import GRANITE, NEEDLES, SNOW, heap

# Each part of the island: its middle, its radius and its colour.
LANDS: dict[str, tuple[tuple[float, float], float, Colour]] = {
    "harbour": ((0, 0.3), 1.9, p.GRASS_DARK),
    "wood": ((-2.7, 0), 1.7, p.rgb("#8a5a30")),
    "marsh": ((2.7, 0.5), 1.6, p.rgb("#6d8478")),
    "crags": ((-1.4, -1.9), 1.5, GRANITE[1]),
    "lawns": ((1.5, -1.8), 1.5, p.GRASS_DARK),
}
# Distance takes some of every colour.
AIR = p.rgb("#5560b0")


def _nearness(at: np.ndarray, land: str) -> np.ndarray:
    """1 in the middle of a part, and 0 at about its edge."""
    middle, radius, _ = LANDS[land]
    return 1 - np.linalg.norm(at[..., :2] - middle, axis=-1) / (radius * 1.12)


def _height(at: np.ndarray) -> np.ndarray:
    """Above the sea, which is at 0."""
    at = at[..., :2]
    inland = (
        np.max([_nearness(at, land) for land in LANDS], axis=0) + 0.2 * noise(at * 1.3, 1) + 0.08 * noise(at * 4, 2)
    )
    ridges = 1 - np.abs(noise(at * 1.7, 3)) - 0.35 * np.abs(noise(at * 4.5, 4))
    creeks = smoothstep(0.16, 0.02, np.abs(noise(at * 1.5, 5))) * smoothstep(0, 0.3, _nearness(at, "marsh"))
    hills = (
        smoothstep(0.1, 0.7, inland) * (0.16 + 0.1 * noise(at * 1.2, 6)) * smoothstep(0.4, 0, _nearness(at, "marsh"))
    )
    mountain = 1.15 * smoothstep(-0.05, 1, _nearness(at, "crags")) * ridges.clip(0.2)
    return 0.22 * np.minimum(inland, 0.3) + hills + mountain - 0.09 * creeks


def _terrain() -> Mesh:
    grid = np.stack(np.meshgrid(np.linspace(-5.4, 5.4, 220), np.linspace(-4.4, 3.4, 160), indexing="ij"), axis=-1)
    land = loft(np.dstack([grid, _height(grid).clip(0) + 0.005]), p.GRASS_DARK, closed=False).smooth()
    for name, (_, _, colour) in LANDS.items():
        land = land.paint(colour, partial(lambda name, at: smoothstep(0, 0.35, _nearness(at, name)), name))
    land = land.mottle(NEEDLES[1], 0.25, 0.35)
    land = land.paint(SNOW[2], lambda at: smoothstep(0.62, 0.78, at[..., 2] + 0.12 * noise(at[..., :2] * 6, 7)))
    for colour, level in ((p.SAND, 0.024), (p.FOAM, 0.004), (p.SHALLOWS, -0.004), (p.rgb("#24348c"), -0.03)):
        land = land.paint(
            colour, partial(lambda level, at: smoothstep(level + 0.012, level - 0.012, _height(at)), level)
        )
    return land.where(_height(land.corners).max(axis=-1) > -0.05)


def _cottage(roof: Colour, lit: bool) -> Mesh:
    slates = hull([(x, y, 0.2 if y else 0.36) for x in (-0.19, 0.19) for y in (-0.16, 0, 0.16)], roof)
    panes = join(box((0.06, 0.26, 0.09), p.GLOW if lit else p.NAVY, (x, 0, 0.07)) for x in (-0.08, 0.08))
    return box((0.32, 0.24, 0.22), p.PLASTER) + slates + panes.finish("glow")


def far_island() -> Mesh:
    """Merrow from the lamp room: the wood to the left, the marsh to the right and the harbour between."""
    rng = np.random.default_rng(8)

    def spots(land: str, count: int, share: float) -> np.ndarray:
        """Places on dry ground below the snow."""
        middle, radius, _ = LANDS[land]
        angle, reach = rng.uniform(0, 2 * np.pi, count), np.sqrt(rng.random(count)) * radius * share
        at = np.column_stack([np.cos(angle) * reach, np.sin(angle) * reach]) + middle
        at = np.column_stack([at, _height(at)])
        return at[(at[:, 2] > 0.04) & (at[:, 2] < 0.5)]

    leaves = (p.AMBER, p.TERRACOTTA, p.rgb("#b8402c"), p.rgb("#c89838"))
    parts = [_terrain()]
    parts += [ball(rng.uniform(0.05, 0.085), leaves[n % 4], at, 14) for n, at in enumerate(spots("wood", 620, 1))]
    pines = np.concatenate([spots("crags", 200, 1.15), spots("lawns", 150, 1), spots("harbour", 60, 1.05)])
    parts += [cone(0.045, rng.uniform(0.12, 0.2), NEEDLES[n % 2], at, 5) for n, at in enumerate(pines)]
    parts += [ball(0.05, p.MAUVE, at, 14) for at in spots("marsh", 40, 0.9)]
    dome = cylinder(0.17, 0.16, p.PALE_STONE) + ball(0.16, p.LAPIS, (0, 0, 0.2))
    parts.append(dome.move(1.6, -1.5, float(_height(np.array([[1.6, -1.5]]))[0])))
    roofs = (p.TERRACOTTA, p.TERRACOTTA, p.TEAL, p.NAVY)
    for n, at in enumerate(spots("harbour", 44, 0.68)):
        parts.append(
            _cottage(roofs[n % 4], True).scale(rng.uniform(0.32, 0.46)).turn(rng.choice([20, 45, 70])).move(*at)
        )
    parts += [box((0.05, 0.7, 0.03), p.WOOD_LIGHT, (x, 2.3, 0)) for x in (-0.2, 0.25)]
    return join(parts).paint(AIR, 0.2).turn(-45)


def far_ferry() -> Mesh:
    bow_to_stern = ((-0.4, 0.13), (-0.4, -0.13), (0.2, 0.15), (0.2, -0.15), (0.45, 0))
    keel = hull([(x * (1 + z), y, z) for x, y in bow_to_stern for z in (0, 0.15)], p.CRIMSON)
    ferry = keel + box((0.45, 0.2, 0.14), p.WHITE, (-0.08, 0, 0.15)) + cylinder(0.05, 0.2, p.YELLOW, (-0.1, 0, 0.28))
    return (ferry.scale(0.7).move(0.15) + keel.paint(p.WOOD_LIGHT).scale(0.3).move(1.1)).paint(AIR, 0.2).turn(180)


def far_hamlet(seed: int, lit: bool) -> Mesh:
    """A few roofs on a knoll that stands out of the cloud."""
    rng = np.random.default_rng(seed)
    places = np.array([(-0.45, 0.3), (0.1, 0.45), (0.45, -0.2), (-0.1, -0.25)]) + rng.normal(0, 0.05, (4, 2))
    houses = [_cottage(p.TERRACOTTA, lit).scale(0.85).turn(rng.uniform(-40, 5)).move(x, y, 0.12) for x, y in places]
    pines = [cone(0.1, 0.45, NEEDLES[1], (x, y, 0.05), 6) for x, y in rng.normal(-0.45, 0.2, (5, 2))]
    return join([heap((1.1, 1.1, 0.16), (0, 0, 0), seed), *houses, *pines]).paint(AIR, 0.12)


def tiles() -> list[Tile]:
    hamlets = [Tile(f"far_hamlet_{n}", partial(far_hamlet, n, False)) for n in (1, 2)]
    hamlets += [
        Tile(f"far_hamlet_{n}_lit", partial(far_hamlet, n, True), light=(p.FLAME, 1.8, (0, 0, 0.1))) for n in (1, 2)
    ]
    return [
        *with_colours(128, [Tile("far_island", far_island), Tile("far_ferry", far_ferry)]),
        *with_colours(48, hamlets),
    ]
