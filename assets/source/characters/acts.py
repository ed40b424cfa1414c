"""What islanders do besides standing and walking. Each has a second sheet for it."""

from dataclasses import replace

from characters.islanders import islanders
from characters.motion import Pose, breath
from characters.rig import Person
from characters.sheets import Action, clips, sheet
from kit.output import Output

TOWARDS_US = ("sw", "se")


def _sit(person: Person) -> Action:
    """On the ground, with the legs straight out. The game lifts the sprite on to a seat."""
    foot = (person.hips * 0.8, 0.02, -55)
    seated = Pose(rise=0.12 - person.hips, lean=-5, left_foot=foot, right_foot=foot)
    return Action("sit", [seated.plus(breath(phase)) for phase in (0.25, 0.75)], [(0, 900), (1, 900)])


def _work(person: Person) -> Action:
    """Unless they have a way of their own, what is in the right hand goes up, and comes down on something in front."""
    if person.work:
        return Action("work", person.work.poses, person.work.timeline)
    ready = Pose(lean=6, nod=10, left_hand=(0.1, -0.06, 0.04), right_hand=(0.06, -0.02, 0.08))
    raised = ready.plus(Pose(lean=-9, twist=10, right_hand=(-0.04, 0.02, 0.16), right_tip=-30, stretch=0.03))
    struck = ready.plus(Pose(lean=14, twist=-8, right_hand=(0.08, -0.06, -0.06), right_tip=35, stretch=-0.05))
    return Action(
        "work", [ready, raised, struck], [(0, 240), (1, 300), (2, 200), (0, 160), (1, 300), (2, 200), (0, 700)]
    )


def _wave(person: Person) -> Action:
    """With the left hand, beside the head."""
    forwards, outwards, up = person.left.at
    high = Pose(left_hand=(0.08 - forwards, 0.33 - outwards, person.neck + 0.1 - up), tilt=7, roll=3, stretch=0.02)
    wide = high.plus(Pose(left_hand=(0.03, 0.1, -0.06), tilt=3, sway=0.6))
    return Action("wave", [high, wide], [(0, 200), (1, 200)])


def _talk() -> Action:
    one = Pose(left_hand=(0.12, 0.04, 0.1), nod=-4, tilt=-4)
    other = replace(one, left_hand=(0.1, 0.08, 0.05), nod=3, tilt=2)
    return Action("talk", [one, other], [(0, 360), (1, 280), (0, 240), (1, 640)])


def _sheet(person: Person) -> Output:
    facing_us = clips(person.look, person.facing, [_work(person), _wave(person), _talk()], TOWARDS_US)
    return sheet(f"{person.look}_acts", [*clips(person.look, person.facing, [_sit(person)]), *facing_us])


def outputs() -> list[Output]:
    return [_sheet(person) for person in islanders()]
