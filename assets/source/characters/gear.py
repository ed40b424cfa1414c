"""What the islanders carry. Each thing stands upright about the hand that grips it."""

import numpy as np

from characters.clothes import turned
from kit import palette as p
from kit.mesh import Mesh, join
from kit.shapes import ball, box, cone, curve, cylinder, lathe, prism, ring, tube


def lantern(frame: p.Colour = p.IRON) -> Mesh:
    glass = lathe([(0.055, -0.25), (0.082, -0.2), (0.082, -0.16), (0.06, -0.115)], p.GLOW, sides=12)
    glass = glass.paint(p.FLAME).paint(p.lighter(p.GLOW, 0.5), lambda at: 1.0 - abs(at[..., 2] + 0.185) * 13)
    bar = tube([(0.06, 0, -0.25), (0.088, 0, -0.2), (0.088, 0, -0.16), (0.064, 0, -0.11)], 0.007, p.COPPER, 4)
    return join(
        [
            glass.finish("glow"),
            *(bar.turn(angle) for angle in range(22, 360, 90)),
            cone(0.078, 0.055, frame, (0, 0, -0.118), 12, top=0.022),
            cylinder(0.068, 0.026, frame, (0, 0, -0.272), 12),
            ring(0.036, 0.009, p.BRASS, sides=10).turn(x=90).move(z=-0.04),
        ]
    )


def candle() -> Mesh:
    flame = turned([(0, 0.13), (0.026, 0.16), (0.016, 0.195), (0, 0.235)], p.FLAME).gradient(p.SUNLIGHT, p.FLAME)
    return cone(0.04, 0.02, p.BRASS, (0, 0, 0.03), top=0.07) + cylinder(0.024, 0.13, p.CREAM) + flame.finish("glow")


def mug() -> Mesh:
    tea = cylinder(0.045, 0.004, p.WOOD_DARK, (0, 0, 0.07))
    return join([cylinder(0.055, 0.11, p.WHITE, (0, 0, -0.04)), ring(0.054, 0.008, p.RED, (0, 0, 0.03)), tea]).move(
        0.04, -0.06
    )


def loaf() -> Mesh:
    crust = ball((0.075, 0.075, 0.21), p.rgb("#dd9440"), points=120)
    cuts = [ball((0.02, 0.05, 0.014), p.CREAM, (0.062 - z * z, 0, z), 24) for z in (-0.09, 0, 0.09)]
    return join([crust, *cuts]).turn(25).move(0.03, 0, 0.14)


def letter() -> Mesh:
    return box((0.015, 0.2, 0.14), p.WHITE, (0.02, 0, 0)) + ball(0.025, p.RED, (0.03, 0, 0.07), 20)


def toy_lamp() -> Mesh:
    """A jam jar on a stick, with a firefly in it."""
    stick = tube(curve([(0, 0, -0.08), (-0.04, 0.07, 0.18), (-0.13, 0.24, 0.3)], 6), 0.012, p.WOOD)
    jar = turned([(0.035, 0.24), (0.05, 0.28), (0.035, 0.34)], p.LEAF_LIGHT).gradient(p.LEAF_LIGHT, p.SUNLIGHT)
    lid = cylinder(0.04, 0.02, p.RED, (0, 0, 0.34)) + cylinder(0.005, 0.05, p.ROPE, (0, 0, 0.35), 4)
    return stick + (jar.finish("glow") + lid).move(-0.13, 0.24, -0.1)


def fishing_rod() -> Mesh:
    pole = curve([(0.05, -0.03, -0.22), (-0.06, 0.03, 0.38), (-0.1, 0.07, 0.85), (-0.17, 0.2, 1.1)], 12)
    line = tube([pole[-1], (-0.17, 0.2, 0.8)], 0.004, p.WHITE, 4)
    float_ = ball(0.034, p.RED, (-0.17, 0.2, 0.78), 40).paint(p.WHITE, lambda at: (at[..., 2] > 0.785) * 1.0)
    reel = cylinder(0.04, 0.03, p.BRASS).turn(x=90).move(0.01, 0.04, 0.1)
    return join([tube(pole, (0.02, 0.015, 0.008), p.STRAW, 6), line, float_, reel])


def axe() -> Mesh:
    """It has never been used, and a flower has been tucked into it."""
    blade = prism([(-0.06, 0.43), (0.05, 0.43), (0.19, 0.36), (0.22, 0.48), (0.19, 0.6), (-0.06, 0.53)], 0.04, p.SLATE)
    blade = blade.paint(p.SNOW, lambda at: at[..., 0] * 5 + 0.1)
    petals = [ball(0.022, p.PINK, (0.03 * np.cos(a), 0.04, 0.5 + 0.03 * np.sin(a)), 16) for a in np.arange(5) * 1.257]
    haft = tube(curve([(0.01, 0, -0.14), (-0.01, 0, 0.2), (0, 0, 0.58)], 6), 0.024, p.WOOD_LIGHT)
    return join([haft, blade, *petals, ball(0.018, p.YELLOW, (0, 0.055, 0.5), 16)]).turn(110)


def basket() -> Mesh:
    weave = lathe([(0.08, -0.25), (0.115, -0.2), (0.125, -0.14)], p.STRAW) + ring(0.125, 0.014, p.WOOD, (0, 0, -0.14))
    handle = tube(
        curve([(-0.12, 0, -0.14), (-0.08, 0, -0.03), (0, 0, 0), (0.08, 0, -0.03), (0.12, 0, -0.14)]), 0.011, p.WOOD
    )
    finds = ((p.AMBER, 0.05, 0.03), (p.WHITE, -0.04, 0.05), (p.RED, 0, -0.05))
    return join([weave, handle, *(ball((0.055, 0.055, 0.035), colour, (x, y, -0.115), 30) for colour, x, y in finds)])


def wrench() -> Mesh:
    jaw = [(0.1 * np.sin(a), 0, 0.66 - 0.1 * np.cos(a)) for a in np.linspace(-2.4, 2.4, 11)]
    steel = tube(jaw, (0.025, 0.048, 0.05, 0.048, 0.025), p.SNOW_BLUE, 6) + box(
        (0.07, 0.04, 0.8), p.SNOW_BLUE, (0, 0, -0.22)
    )
    return (steel + box((0.082, 0.055, 0.3), p.RED, (0, 0, -0.12))).turn(112)


def spyglass(length: float = 0.34, barrel: p.Colour = p.WOOD_DARK) -> Mesh:
    draws = [
        cylinder(0.022 + 0.011 * draw, length / 3, barrel if draw == 2 else p.BRASS, (0, 0, length * (draw - 1) / 3))
        for draw in range(3)
    ]
    end = (0, 0, length * 2 / 3)
    return join([*draws, ring(0.042, 0.011, p.BRASS, end), cylinder(0.036, 0.006, p.CYAN, end).finish("glow")])


def pick() -> Mesh:
    head = tube(curve([(-0.23, 0, 0.32), (0, 0, 0.41), (0.23, 0, 0.32)], 9), (0.004, 0.04, 0.004), p.SNOW_BLUE, 6)
    return (cylinder(0.021, 0.6, p.WOOD_LIGHT, (0, 0, -0.14), 10) + head).turn(112)


def crook(grip: float) -> Mesh:
    """`grip` is the hand's height above the foot of the staff."""
    hook = [(0.085 - 0.085 * np.cos(a), 0, 0.72 + 0.095 * np.sin(a)) for a in np.linspace(0, 4, 10)]
    staff = tube([(0, 0, -grip), (0.01, 0, 0.3), (0, 0, 0.66), *hook], 0.019, p.WOOD_LIGHT)
    return (staff + cone(0.04, 0.06, p.BRASS, (0.02, 0.03, 0.52), top=0.018)).turn(120)


def star(size: float, colour: p.Colour) -> Mesh:
    """It faces +x."""
    reach = size * np.tile((1, 0.45), 5)
    angles = np.arange(10) * np.pi / 5
    return prism(list(zip(reach * np.sin(angles), reach * np.cos(angles), strict=True)), size / 3, colour).turn(90)
