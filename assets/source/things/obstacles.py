"""What the lenses change: brambles, ice, stepping stones and flower rings."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.shapes import ball, blob, box, cone, curve, hull, lathe, loft, ring, rock, tube
from kit.tileset import Tileset
from things.effects import Aura, Drowned, Gleam, Motes, Rim, burning
from things.parts import ENAMEL, GOLD, MOONLIGHT, around, both_sides, brass, facing, inlay, star
from things.states import state

VINE, VINE_LIGHT = p.rgb("#45244a"), p.rgb("#93405f")
ICE_DEEP, ICE = p.rgb("#3f9fdc"), p.rgb("#c4f1fb")
ROSE = p.rgb("#ff8fc8")
CLEARING_FRAMES = 10
# Low ice hides nothing that stands behind it.
LOW = 0.42


def bramble() -> Mesh:
    """Coils of thorn. Their ember tips say which lens it yields to."""
    rng = np.random.default_rng(7)
    parts = []
    turn = np.linspace(0, 1, 22)
    for number in range(36):
        x, y = (np.array(divmod(number % 9, 3)) - 1) * 0.35 + rng.normal(0, 0.04, 2)
        radius, sweep = rng.uniform(0.15, 0.24), turn * rng.uniform(5, 7.5)
        reach = radius * (1.15 - 0.6 * turn)
        line = np.stack([reach * np.cos(sweep), (turn - 0.5) * 0.25, reach * np.sin(sweep) * 1.25], 1)
        coil = [tube(line, [0.042, 0.034, 0.012], VINE, 6)]
        for place, angle in zip(line[1::3], np.degrees(sweep[1::3]), strict=True):
            thorn = cone(0.03, 0.125, VINE, sides=4).gradient(p.CRIMSON, p.FLAME)
            coil.append(thorn.turn(y=90 - angle, x=rng.uniform(-35, 35)).move(*place))
        coil[0] = coil[0].paint(VINE_LIGHT, min(1, number / 40 + 0.1 + rng.uniform(0, 0.2)))
        parts.append(join(coil).turn(rng.uniform(-130, 40)).move(x, y, 0.1 + number // 9 * 0.16))
        if number < 18:
            parts.append(
                blob(
                    (0.19, 0.19, 0.16),
                    p.darker(VINE, 0.3),
                    (x * 0.7, y * 0.7, number // 9 * 0.22 + 0.06),
                    number,
                    0.6,
                    24,
                )
            )
    return join(parts)


def ashes() -> Mesh:
    rng = np.random.default_rng(2)
    parts = []
    for number in range(16):
        x, y = rng.uniform(-0.4, 0.4, 2)
        parts.append(blob((0.09, 0.07, 0.015), p.mix(p.ROCK_DARK, p.INK, rng.uniform(0, 0.6)), (x, y, 0), number))
        if number % 2:
            twig = tube(curve([(0, 0, 0), (0.03, 0.01, 0.05), (0.11, 0, 0.06)], 5), [0.028, 0.01], p.INK, 5)
            parts.append(twig.turn(number * 67).move(x, y))
    return join(parts)


def _disc(radius: float, wobble: float, z: float) -> Mesh:
    """A level patch with enough points to take a gradient."""
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    reach = radius * (1 + wobble * (np.sin(angles * 3) + 0.6 * np.sin(angles * 5 + 1)))
    rim = np.stack([reach * np.cos(angles), reach * np.sin(angles), 0 * angles], 1)
    return loft(np.array([rim * share for share in np.linspace(0, 1, 6)]), p.WHITE).move(z=z)


def puddle() -> Mesh:
    chips = [rock((0.06, 0.05, 0.03), ICE, (0.33, 0, 0.02), seed).turn(seed * 83).finish("gloss") for seed in range(4)]
    return join([_disc(0.42, 0.12, 0.004).paint(p.mix(ICE, ICE_DEEP, 0.75)).finish("glass"), *chips])


def ice(tallness: float = 1) -> Mesh:
    rng = np.random.default_rng(5)
    shards: list[Mesh] = []
    for x, y, radius, height in [
        (-0.2, -0.2, 0.36, 1.2),
        (0.24, -0.22, 0.32, 0.88),
        (-0.22, 0.24, 0.32, 0.98),
        (0.22, 0.22, 0.33, 0.66),
        (0.42, 0.02, 0.14, 0.36),
        (0.02, 0.43, 0.14, 0.42),
    ]:
        girdle = lathe([(radius, 0), (radius * 0.95, height * 0.76), (radius * 0.4, height)], ICE, sides=5).points
        jitter = rng.normal(0, 0.04, girdle.shape) * (girdle[:, 2:] > 0)
        shard = hull(girdle + jitter, ICE).turn(rng.uniform(0, 72)).move(x, y)
        shards.append(shard.gradient(ICE_DEEP, ICE).facets(0.1, len(shards)).topped(p.SNOW, 0.72).finish("gloss"))
    return join(shards).scale(1, 1, tallness)


def melting(tallness: float = 1) -> list[Mesh]:
    block, water = ice(tallness), puddle()
    lefts = np.linspace(1, 0, CLEARING_FRAMES + 1)[1:-1]
    return [*(block.scale(0.45 + 0.55 * left, z=left**1.2, y=0.45 + 0.55 * left) + water for left in lefts), water]


def stones(raised: bool, geared: bool = False) -> Mesh:
    """Geared ones heed a wheel, and bear one in place of the wave."""
    parts = []
    for seed, (x, y, radius) in enumerate([(0, 0, 0.36), (0.36, -0.33, 0.14), (-0.34, 0.35, 0.15), (0.37, 0.35, 0.11)]):
        slab = lathe([(radius, 0), (radius, 0.05), (radius * 0.85, 0.09)], p.STONE, sides=9).rough(0.025, 0.15, seed)
        parts.append(slab.gradient(p.ROCK_DARK, p.PALE_STONE).finish("grain").move(x, y))
        if raised:
            parts.append(ring(radius + 0.025, 0.022, p.FOAM).rough(0.02, 0.1, seed).move(x, y))
    if geared:
        spokes = around(box((0.31, 0.05, 0.04), GOLD, (0.155, 0, 0.09)), 6)
        return join([*parts, brass(spokes + ring(0.22, 0.04, GOLD, (0, 0, 0.11)))])
    for y in (-0.08, 0.08):
        wave = tube([(x, y + 0.04 * np.sin(x * 24), 0.1) for x in np.linspace(-0.2, 0.2, 18)], 0.022, ENAMEL)
        parts.append(facing(wave.finish("glow")))
    return join(parts)


def flower_ring(opened: bool) -> Mesh:
    rng = np.random.default_rng(3)
    leaves = around(ball((0.06, 0.022, 0.012), p.VERDIGRIS, (0.05, 0, 0.02), 20), 3)
    if opened:
        petals = around(ball((0.052, 0.032, 0.012), MOONLIGHT, (0.055, 0, 0), 20), 5).finish("glow")
        head = petals + ball(0.026, p.YELLOW, (0, 0, 0.01), 20)
    else:
        head = (
            around(ball((0.034, 0.034, 0.05), p.WHITE, (0.027, 0, 0), 20), 3)
            .gradient(p.SNOW_BLUE, p.WHITE)
            .finish("glow")
        )
    flower = join([leaves, tube([(0, 0, 0), (0, 0, 0.1)], 0.009, p.PINE, 4), head.move(z=0.11)])
    parts = [
        flower.scale(rng.uniform(0.85, 1.15))
        .turn(rng.uniform(0, 360))
        .move(0.62 + 0.04 * (-1) ** step)
        .turn(step * 22.5)
        for step in range(16)
    ]
    if opened:
        pool = _disc(0.53, 0, 0.004).paint(p.INDIGO)
        pool = pool.paint(p.rgb("#a9b8ff"), lambda at: smoothstep(0.25, 0.56, np.hypot(at[..., 0], at[..., 1])))
        moon = _disc(0.22, 0, 0.008).paint(MOONLIGHT) + _disc(0.19, 0, 0.012).paint(p.INDIGO).move(0.04, -0.08)
        stars = around(inlay(star(4, 0.06, 0.018), p.WHITE, (0.34, 0, 0.016)), 5, 20)
        parts.append(join([pool, moon, stars]).finish("glow"))
    return join(parts)


def moth_ring() -> Mesh:
    """Rose petals round a pair of wings, so that it is not taken for the way home."""
    flowers = flower_ring(False).paint(ROSE, 0.7)
    pool = _disc(0.53, 0, 0.004).paint(p.rgb("#5a2468"))
    pool = pool.paint(ROSE, lambda at: smoothstep(0.3, 0.56, np.hypot(at[..., 0], at[..., 1])))
    wing = ball((0.17, 0.11, 0.006), p.WHITE, (0.17, -0.07, 0.012)) + ball(
        (0.1, 0.1, 0.006), p.WHITE, (0.1, 0.13, 0.012)
    )
    return flowers + join([pool, facing(both_sides(wing))]).finish("glow")


def outputs() -> list[Output]:
    middle = (0, 0, 0.4)
    tiles = [
        state("bramble/whole", bramble),
        state(
            "bramble/clearing",
            lambda: burning(bramble(), ashes(), CLEARING_FRAMES),
            shadow=False,
            once=True,
            light=(p.FLAME, 3, middle),
            emits=("sparks", middle),
        ),
        state("bramble/gone", ashes, flat=True),
        state("ice/whole", ice, Rim(0.3)),
        state("ice/clearing", melting, shadow=False, once=True, emits=("smoke", middle)),
        state("ice/gone", puddle, flat=True),
        state("stones/sunk", partial(stones, False), Drowned(), frames=6, frame_ms=200, flat=True),
        state("stones/raised", partial(stones, True), flat=True),
        state("ring/closed", partial(flower_ring, False), Rim(0.3), flat=True),
        state(
            "ring/open",
            partial(flower_ring, True),
            Aura(MOONLIGHT, 2.5),
            Gleam(),
            Motes(0.5, MOONLIGHT),
            frames=10,
            frame_ms=140,
            flat=True,
            light=(MOONLIGHT, 2.5, (0, 0, 0.1)),
            emits=("glints", (0, 0, 0.2)),
        ),
    ]
    variants = [
        state("low_ice/whole", partial(ice, LOW), Rim(0.3)),
        state("low_ice/clearing", partial(melting, LOW), shadow=False, once=True, emits=("smoke", middle)),
        state("low_ice/gone", puddle, flat=True),
        state("wheel_stones/sunk", partial(stones, False, True), Drowned(), flat=True),
        state("wheel_stones/raised", partial(stones, True, True), flat=True),
        state("moth_ring/open", moth_ring, Aura(ROSE, 2.5), flat=True, light=(ROSE, 2.5, (0, 0, 0.1))),
    ]
    return [Tileset("looks/obstacles.tsx", tiles, "look"), Tileset("looks/obstacle_variants.tsx", variants, "look")]
