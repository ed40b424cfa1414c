"""The player's character in the air and in the boat. The game lifts the sprite, so the feet stay near the ground."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from characters.clothes import ribbon, streamer
from characters.gear import lantern
from characters.lamplighter import SCARF, lamplighter
from characters.motion import Pose, Vector, breath, wave
from characters.rig import STAGING, Hand, Person
from characters.sheets import HEADINGS, Action, Clip, clips, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, curve, hull, loft, ring, tube
from things.voyage import FOREDECK, ROWLOCK, SEAT, boat

SIDES = (-1, 1)
FREE = Hand((0, 0, 0), swing=0)

PUSH_OFF = Pose(
    rise=0.06,
    stretch=0.15,
    lean=5,
    nod=-12,
    left_foot=(-0.07, 0.03, 55),
    right_foot=(0.07, 0.13, 30),
    left_hand=(0.12, 0.07, 0.3),
    right_hand=(-0.02, 0.03, 0.08),
    right_tip=14,
    flounce=-1.3,
)
TUCK = Pose(
    rise=0.03,
    stretch=-0.05,
    lean=9,
    nod=-10,
    left_foot=(-0.13, 0.19, 55),
    right_foot=(0.19, 0.2, -20),
    left_hand=(-0.04, 0.13, 0.2),
    right_hand=(-0.04, 0.08, 0.08),
    right_tip=-25,
    flounce=1.2,
    wind=0.35,
    ripple=0.3,
)
SQUASH = Pose(
    rise=-0.12,
    stretch=-0.2,
    lean=13,
    nod=-4,
    left_foot=(-0.04, 0, 0),
    right_foot=(0.05, 0, 0),
    left_hand=(0.05, 0.09, 0.08),
    right_hand=(0, 0.06, 0.06),
    flounce=-1.4,
)
LANDING = (
    replace(SQUASH, blink=1, flounce=1.2, wind=0.25),
    Pose(right_tip=12, flounce=-0.6, wind=0.04).plus(SQUASH, 0.55),
    Pose(rise=0.008, stretch=0.05, right_tip=-10, flounce=0.4),
)


def _falling(hero: Person, beat: int) -> Pose:
    def raised(hand: Hand, lift: float) -> Vector:
        x, y, z = np.subtract((0.06, 0.39, 0.42 + lift), hand.at)
        return x, y, z

    return Pose(
        rise=0.04,
        stretch=0.06,
        lean=-4,
        nod=5,
        roll=2 * beat,
        left_foot=(0.09 * beat, 0.07 + 0.04 * beat, 30),
        right_foot=(-0.09 * beat, 0.07 - 0.04 * beat, 30),
        left_hand=raised(hero.left, 0.035 * beat),
        right_hand=raised(hero.right, -0.035 * beat),
        right_tip=30 + 10 * beat,
        flounce=3.6 + 0.5 * beat,
        wind=0.15,
        sway=0.5 * beat,
        ripple=0.25 * beat,
    )


def _scarf_in_a_fall(pose: Pose) -> Mesh:
    """It streams upwards."""
    ends = (((-0.15, 0.08, 0.31), 0.46, 0, 0.55), ((-0.15, -0.04, 0.31), 0.34, 0.3, -0.6))
    return join(
        ribbon(streamer(root, length, pose, lag, 150, aside), 0.11, SCARF, p.CREAM) for root, length, lag, aside in ends
    )


def _timed(name: str, poses: Sequence[Pose], milliseconds: int, **properties: bool | float) -> Action:
    return Action(name, poses, [(frame, milliseconds) for frame in range(len(poses))], properties)


def _staged(pose: Pose, direction: str) -> Pose:
    return pose.plus(STAGING[abs((HEADINGS[direction] - HEADINGS["s"] + 180) % 360 - 180)])


def _grip(hero: Person, pose: Pose) -> np.ndarray:
    """Where a free right hand is, about the ground point."""
    hand = ball(0.01, p.INK, np.add(pose.right_hand, (0, 0, 0.012 * pose.flounce)), 12)
    return hand.turn(y=pose.lean).move(z=hero.hips + pose.rise).points.mean(axis=0)


def _canopy(phase: float) -> Mesh:
    """A sky lantern of eight gores, lit from within, with its mouth at z = 0."""
    swell = 1 + 0.035 * wave(phase)
    profile = curve([(0.2, 0), (0.36, 0.15), (0.44, 0.33), (0.33, 0.52), (0.01, 0.6)], 12)
    gores = []
    for gore in range(8):
        across = np.linspace(0, 1, 5)
        angles, puff = (gore + across) * np.pi / 4, 1 + 0.08 * np.sin(np.pi * across)
        rows = [
            np.stack([r * puff * np.cos(angles), r * puff * np.sin(angles), across * 0 + z], axis=1) for r, z in profile
        ]
        low, high = (p.SUNLIGHT, p.rgb("#f5c66a")) if gore % 2 else (p.rgb("#ffc55a"), p.rgb("#dd5338"))
        gores.append(loft(np.array(rows), low, closed=False).smooth().gradient(low, high))
    cloth = join(gores).finish("glow").scale(swell, swell, 1 / swell)
    return cloth + ring(0.205, 0.018, SCARF) + ball(0.04, SCARF, (0, 0, 0.6 / swell), 20)


def _gliding(phase: float) -> Pose:
    return Pose(
        rise=0.06,
        lean=10,
        nod=-16,
        left_foot=(-0.2 + 0.045 * wave(phase), 0.13 - 0.025 * wave(phase), 65),
        right_foot=(-0.16 - 0.045 * wave(phase), 0.1 + 0.025 * wave(phase), 55),
        left_hand=(-0.04, 0.34, 0.5),
        right_hand=(-0.04, 0.34, 0.5),
        wind=0.9,
        flounce=0.7 + 0.3 * wave(phase + 0.25),
        sway=0.4 * wave(phase),
        ripple=phase,
    )


def _glider(hero: Person, pose: Pose, direction: str) -> Mesh:
    """Her arms are too short to reach over the hat, so she holds a cord on either side of it."""
    grip, base = _grip(hero, pose), np.array([0.1, 0, 1.47])
    cord = curve([grip, grip + np.array([0.02, 0.035, 0.2]), base + np.array([-0.02, 0.21, -0.17]), base], 12)
    cords = (tube(cord * (1, side, 1), 0.015, p.ROPE, 5) for side in SIDES)
    stays = (tube([(0.06, 0, 0.18), (0.2, 0, 0.37)], 0.008, p.ROPE, 4).turn(angle) for angle in range(20, 360, 90))
    above = join([lantern().scale(1.15).move(z=0.3), *stays, _canopy(pose.ripple).move(z=0.37)])
    above = above.turn(x=2 * wave(pose.ripple + 0.25), y=3).move(*base)
    return headed(join([hero.posed(_staged(pose, direction)), *cords, above]), direction)


def _seated(hero: Person, handle: Vector, pose: Pose) -> Pose:
    """With both hands at `handle`, which is about the middle of the boat."""
    hips = SEAT[2] + 0.06
    x, y, z = ball(0.01, p.INK, handle, 12).move(-SEAT[0], 0, -hips).turn(y=-pose.lean).points.mean(axis=0)
    foot = (0.25, 0.04, -25)
    seat = Pose(rise=hips - hero.hips, left_foot=foot, right_foot=foot, left_hand=(x, y, z), right_hand=(x, y, z))
    return pose.plus(seat)


def _stroke(hero: Person, phase: float) -> Pose:
    """She faces the bow, so she pushes the oars, with their blades down for the first half of the cycle."""
    push, dip = wave(phase - 0.25), wave(phase)
    handle = (ROWLOCK[0] + 0.02 + 0.13 * push, 0.2 + 0.02 * abs(push), 0.355 + 0.055 * dip)
    lean = 4 + 14 * push
    return _seated(hero, handle, Pose(lean=lean, nod=-0.7 * lean, wind=0.3, flounce=0.4 * dip, ripple=phase * 2))


def _boat_cutter() -> Mesh:
    """Triangles of no area widen the frame to the whole boat, which would otherwise erase the next sprite too."""
    whole = boat()
    bounds = hull(whole.points, p.INK)
    return whole.finish("cutter") + replace(bounds, triangles=bounds.triangles[:, [0, 0, 0]])


def _rower(hero: Person, lit: bool, pose: Pose, direction: str) -> Mesh:
    """The boat erases what it would hide, so that this can be drawn over it."""
    grip = _grip(hero, pose) + np.array([SEAT[0], 0, 0])
    along = (ROWLOCK - grip) / np.linalg.norm(ROWLOCK - grip)
    blade = ball((0.17, 0.022, 0.075), p.CREAM, (0.72, 0, 0), 90).paint(SCARF, lambda at: (at[..., 0] - 0.78) * 40)
    oar = tube([(-0.05, 0, 0), (0.62, 0, 0)], 0.021, p.WOOD_LIGHT) + blade.turn(x=50)
    oar = oar.turn(np.degrees(np.arctan2(along[1], along[0])), y=-np.degrees(np.arcsin(along[2]))).move(*grip)
    parts = [hero.posed(_staged(pose, direction)).move(SEAT[0]), oar, oar.scale(1, -1, 1), _boat_cutter()]
    if lit:
        parts.append(lantern().move(*FOREDECK).move(z=0.272))
    return headed(join(parts), direction)


def _sheets(hero: Person, lit: bool) -> list[Output]:
    """One for each size of sprite, since a sheet pads them all to its largest."""

    def all_ways(model: Callable[[Pose, str], Mesh], *actions: Action) -> list[Clip]:
        return clips(hero.look, model, actions, list(HEADINGS))

    surprised = replace(hero, loose=_scarf_in_a_fall, expression=replace(hero.expression, gape=0.7), floppiness=0.55)
    gleeful = replace(hero, expression=replace(hero.expression, gape=0.5, worry=0))
    handless = replace(hero, left=FREE, right=FREE)
    moves = [
        *all_ways(gleeful.facing, _timed("hop", (PUSH_OFF, TUCK), 110, once=True)),
        *all_ways(surprised.facing, _timed("fall", [_falling(hero, beat) for beat in SIDES], 100)),
        *all_ways(hero.facing, _timed("land", LANDING, 50, once=True)),
    ]
    row = _timed("row", [_stroke(hero, frame / 6) for frame in range(6)], 140, stride=3.0)
    rests = [replace(breath(phase), stretch=0, lean=-3) for phase in (0.25, 0.75)]
    drift = _timed("drift", [_seated(hero, (0.1, 0.2, 0.33), rest) for rest in rests], 700)
    feet = (0.24, 0.02, -25)
    sitting = Pose(rise=0.07 - hero.hips, left_foot=feet, right_foot=feet, right_hand=(0, 0.03, 0.14))
    moves += all_ways(hero.facing, _timed("sit", [sitting.plus(rest) for rest in rests], 900))
    sheets: list[Output] = [
        sheet(f"{hero.look}_moves", moves),
        sheet(f"{hero.look}_rowing", all_ways(partial(_rower, handless, lit), row, drift)),
    ]
    if lit:
        glide = _timed("glide", [_gliding(frame / 4) for frame in range(4)], 120)
        hanging = replace(handless, expression=gleeful.expression)
        sheets.append(sheet(f"{hero.look}_gliding", all_ways(partial(_glider, hanging), glide)))
    return sheets


def outputs() -> list[Output]:
    hero = lamplighter()
    return _sheets(hero, lit=True) + _sheets(replace(hero, look="lamplighter_unlit", right=hero.left), lit=False)
