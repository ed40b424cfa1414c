"""The tools of the neighbours' trades and pastimes, each modelled about the hand that grips it."""

import numpy as np

from characters.clothes import turned
from kit import palette as p
from kit.mesh import Mesh, join
from kit.shapes import ball, box, cone, curve, cylinder, lathe, ring, tube


def paintbrush() -> Mesh:
    bristles = turned([(0.02, 0.22), (0.038, 0.27), (0.02, 0.33), (0, 0.37)], p.RED)
    return join(
        [cylinder(0.015, 0.28, p.WOOD, (0, 0, -0.08), 10), cylinder(0.021, 0.05, p.BRASS, (0, 0, 0.18), 10), bristles]
    )


def paint_palette() -> Mesh:
    colours = (p.RED, p.YELLOW, p.LEAF, p.LAPIS)
    dabs = [ball((0.032, 0.032, 0.018), c, (0.085, 0, 0.015), 24).turn(70 * n - 120) for n, c in enumerate(colours)]
    return join([ball((0.14, 0.14, 0.015), p.WOOD_LIGHT), *dabs]).turn(y=12).move(0.06, 0, 0.045)


def fiddle() -> Mesh:
    """It hangs by the neck, with its strings towards -x, so that they are on top when it is tipped up to the chin."""
    varnish = p.rgb("#d0682a")
    return join(
        [
            ball((0.035, 0.085, 0.075), varnish, (0, 0, -0.15)),
            ball((0.038, 0.11, 0.09), varnish, (0, 0, -0.27)),
            box((0.03, 0.032, 0.32), p.INK, (-0.03, 0, -0.24)),
            box((0.02, 0.06, 0.02), p.CREAM, (-0.04, 0, -0.27)),
            ball(0.032, varnish, (-0.015, 0, 0.1), 30),
        ]
    )


def bow() -> Mesh:
    """It slants across the body."""
    stick = tube(curve([(0, 0, -0.05), (0.025, 0, 0.22), (0, 0, 0.5)], 6), 0.011, p.WOOD_DARK, 5)
    return (stick + tube([(-0.012, 0, 0), (-0.012, 0, 0.5)], 0.01, p.WHITE, 5)).turn(x=58)


def eel_pole() -> Mesh:
    """Its tines are at the foot."""
    tines = [
        tube(curve([(0, 0, -0.28), (0, spread * 0.8, -0.35), (0, spread, -0.47)], 5), (0.016, 0.008), p.IRON, 5)
        for spread in (-0.07, 0, 0.07)
    ]
    shaft = cylinder(0.02, 1.05, p.WOOD, (0, 0, -0.3), 10)
    return join([shaft, *tines, ring(0.022, 0.014, p.RED, (0, 0, 0.66), 10)]).turn(45)


def eel_trap() -> Mesh:
    wicker = lathe([(0.03, -0.25), (0.1, -0.08), (0.115, 0.1), (0.08, 0.2), (0.11, 0.27)], p.WOOD_LIGHT)
    hoops = [ring(radius, 0.014, p.WOOD_DARK, (0, 0, z)) for radius, z in ((0.1, -0.08), (0.115, 0.1), (0.11, 0.27))]
    return join([wicker, *hoops])


def shrimping_net() -> Mesh:
    """Its mouth faces -x, and so upwards when it is tipped forwards."""
    bag = turned([(0, -0.17), (0.07, -0.12), (0.105, -0.05), (0.115, 0)], p.FOAM).gradient(p.SHALLOWS, p.FOAM)
    net = (bag + ring(0.12, 0.016, p.RED)).turn(y=-90).move(z=0.52)
    return cylinder(0.015, 0.52, p.STRAW, (0, 0, -0.12), 10) + net


def books() -> Mesh:
    """A pile, with an open notebook on top."""
    pile = [
        (box((0.19, 0.24, 0.055), cover) + box((0.2, 0.22, 0.025), p.CREAM, (0, 0, 0.015)))
        .turn(14 * (-1) ** n)
        .move(z=0.055 * n)
        for n, cover in enumerate((p.CRIMSON, p.TEAL))
    ]
    pages = [box((0.18, 0.13, 0.02), p.WHITE, (0, side * 0.065, 0)).turn(x=side * 12).move(z=0.11) for side in (-1, 1)]
    return join([*pile, *pages]).move(0.04, 0.04, 0.02)


def quill() -> Mesh:
    path = curve([(0.01, -0.03, -0.07), (0, 0.02, 0.08), (-0.03, 0.1, 0.25)], 8)
    return tube(path, (0.006, 0.01, 0.036, 0.03, 0.005), p.WHITE)


def broom() -> Mesh:
    head = lathe([(0.14, -0.56), (0.11, -0.43), (0.04, -0.3)], p.STRAW).gradient(p.YELLOW, p.STRAW)
    binding = ring(0.06, 0.018, p.RED, (0, 0, -0.345))
    return cylinder(0.021, 0.75, p.WOOD_LIGHT, (0, 0, -0.32), 10) + (head + binding).scale(1, 0.7, 1)


def umbrella() -> Mesh:
    """Furled, and point down."""
    crook = [(0.045 - 0.045 * np.cos(a), 0, 0.05 + 0.05 * np.sin(a)) for a in np.linspace(0, 3.6, 7)]
    silk = turned([(0.014, -0.35), (0.042, -0.23), (0.062, -0.12), (0.025, -0.07)], p.CRIMSON)
    ferrule = cone(0.008, 0.07, p.BRASS, (0, 0, -0.41), 10, top=0.016)
    return join([tube([(0, 0, -0.1), *crook], 0.015, p.WOOD_LIGHT), silk, ferrule])
