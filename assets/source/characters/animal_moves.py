"""What the animals do besides standing and walking, and the fish."""

from dataclasses import replace
from functools import partial

from characters.animals import Animal, cat, fox, gull, heron, sheep
from characters.motion import Pose, breath, wave
from characters.sheets import Action, Clip, clips, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, cone


def _resting(animal: Animal) -> list[Clip]:
    """Sitting up and lying asleep, with the legs folded out of sight under the body."""
    height = animal.legs.hips[0][2]

    def posed(pose: Pose, direction: str) -> Mesh:
        body = animal.body(pose.plus(Pose(glance=animal.glance))).scale(1, z=1 + pose.stretch * 0.7)
        front = replace(animal.legs, hips=animal.legs.hips[:1]).posed(Pose()) if pose.lean else join([])
        return headed(body.turn(y=pose.lean, about=(0.1, 0, height)).move(z=pose.rise) + front, direction)

    sitting, lying = Pose(lean=-32, nod=30), Pose(rise=-height * 0.62, nod=26, blink=1, tilt=14)
    actions = [
        Action("sit", [sitting.plus(Pose(sway=way)) for way in (1, -1)], [(0, 700), (1, 700)]),
        Action("sleep", [lying.plus(breath(phase), 2) for phase in (0.25, 0.75)], [(0, 1200), (1, 1200)]),
    ]
    return clips(animal.look, posed, actions, ("sw", "se"))


def flying(bird: Animal, span: float, colour: Colour, tip: Colour) -> list[Clip]:
    hips = bird.legs.hips[0][2]
    wing = ball((span * 0.2, span / 2, 0.012), colour, (0, span / 2, 0), 160)
    wing = wing.paint(tip, lambda at: smoothstep(span * 0.7, span * 0.82, at[..., 1]))

    def posed(pose: Pose, direction: str) -> Mesh:
        one = wing.turn(x=10 + 42 * wave(pose.ripple)).move(-0.02, 0.05, hips + 0.11)
        body = bird.body(Pose(nod=hips * 130)) + one + one.scale(1, -1, 1)
        return headed(
            body.turn(y=10, about=(0, 0, hips)).move(z=0.16 - hips * 0.6 - 0.02 * wave(pose.ripple)), direction
        )

    beats = [Pose(ripple=frame / 4) for frame in range(4)]
    return clips(bird.look, posed, [Action("fly", beats, [(frame, round(span * 210)) for frame in range(4)])])


def _fish(pose: Pose, direction: str) -> Mesh:
    body = ball((0.15, 0.04, 0.065), p.SNOW_BLUE).gradient(p.WHITE, p.TEAL)
    tail = cone(0.07, 0.12, p.AMBER).scale(1, 0.25, 1).turn(y=90).move(-0.24, 0, 0)
    eyes = [ball(0.013, p.INK, (0.1, side * 0.028, 0.012), 16) for side in (-1, 1)]
    return headed(join([body, tail, *eyes]).turn(y=pose.lean).move(z=0.22), direction)


def outputs() -> list[Output]:
    leap = [Action(name, [Pose(lean=lean)], [(0, 100)]) for name, lean in (("hop", -40), ("fall", 40))]
    fish = partial(clips, "fish", _fish)
    return [
        *(sheet(f"{animal.look}_moves", _resting(animal)) for animal in (cat(), fox(), sheep())),
        sheet("gull_moves", flying(gull(), 0.4, p.SNOW_BLUE, p.IRON)),
        sheet("heron_moves", flying(heron(), 0.72, p.rgb("#93a9c9"), p.NAVY)),
        sheet("fish", fish(leap, ("sw", "se"))),
    ]
