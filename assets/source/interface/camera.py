"""The perspective camera of the title and the ending. It stands over the sea at the origin, and looks along -y."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from kit.mesh import Mesh, Point
from kit.palette import Colour, to_linear
from kit.studio import CACHE

WIDTH, HEIGHT = 1920, 1080
HORIZON, FOCAL, EYE = 620, 1700, 6.0
SAMPLES = 16


@dataclass(frozen=True)
class Sun:
    towards: tuple[float, float, float]
    colour: Colour
    strength: float


@dataclass(frozen=True)
class Bulb:
    at: tuple[float, float, float]
    colour: Colour
    watts: float


@dataclass(frozen=True)
class Lighting:
    sky: Colour
    suns: Sequence[Sun]


def on_screen(points: Point) -> np.ndarray:
    x, y, z = np.moveaxis(np.asarray(points, float), -1, 0)
    return np.stack([WIDTH / 2 - x * FOCAL / y, HORIZON + (z - EYE) * FOCAL / y], axis=-1)


def on_water(x: float, y: float) -> tuple[float, float, float]:
    """The point of the sea that a pixel shows."""
    distance = EYE * FOCAL / (y - HORIZON)
    return (x - WIDTH / 2) * distance / FOCAL, -distance, 0


@dataclass(frozen=True, eq=False)
class Subject:
    """Something that stands in the sea, and the lamps that light it."""

    mesh: Mesh
    bulbs: Sequence[Bulb] = ()

    @cached_property
    def afloat(self) -> Mesh:
        dry = self.mesh.where(self.mesh.corners[..., 2].max(axis=1) > 0)
        return dry.warp(lambda points: np.maximum(points, (-np.inf, -np.inf, 0)))

    def picture(self, lighting: Lighting, reflected: bool = False) -> np.ndarray:
        """The whole frame, as straight RGBA in 0..1."""
        recipe = f"{self.afloat.digest()} {self.bulbs} {lighting} {reflected} {Path(__file__).read_text()}"
        path = CACHE / "renders" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:24]}.png"
        if not path.exists():
            self._trace(lighting, reflected, path)
        image = Image.open(path).resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
        return np.asarray(image, np.float32)[:: -1 if reflected else 1] / 255

    def _trace(self, lighting: Lighting, reflected: bool, path: Path) -> None:
        """A reflection is the view from under the water, upside down; waves will blur it, so it is half the size."""
        import bpy  # Blender is slow to load, and most builds render nothing.

        from kit.cycles import TO_BLENDER, studio_scene, upload

        scene = studio_scene().copy()
        for thing in list(scene.collection.objects):
            scene.collection.objects.unlink(thing)

        def add(data: object, at: Point = (0, 0, 0)) -> bpy.types.Object:
            thing = bpy.data.objects.new("part", data)
            thing.location = np.array(at) * TO_BLENDER
            scene.collection.objects.link(thing)
            return thing

        add(upload(self.afloat))
        for sun in lighting.suns:
            light = bpy.data.lights.new("sun", "SUN")
            light.energy, light.color, light.angle = sun.strength, to_linear(np.array(sun.colour)), 0.2
            thing = add(light, sun.towards)
            thing.rotation_euler = thing.location.to_track_quat("Z", "Y").to_euler()
        for bulb in self.bulbs:
            light = bpy.data.lights.new("bulb", "POINT")
            light.energy, light.color, light.shadow_soft_size = bulb.watts, to_linear(np.array(bulb.colour)), 0.15
            add(light, bulb.at)
        scene.world = scene.world.copy()
        scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (
            *to_linear(np.array(lighting.sky)),
            1,
        )

        lens = bpy.data.cameras.new("lens")
        lens.lens = lens.sensor_width * FOCAL / WIDTH
        side = -1 if reflected else 1
        lens.shift_y = side * (HORIZON - HEIGHT / 2) / WIDTH
        scene.camera = add(lens, (0, 0, EYE * side))
        scene.camera.rotation_euler = (np.pi / 2, 0, 0)

        seen = on_screen(self.afloat.points * (1, 1, side)) / (WIDTH, HEIGHT)
        seen[:, 1] = seen[:, 1] if reflected else 1 - seen[:, 1]
        frame = scene.render
        frame.use_border = True
        frame.border_min_x, frame.border_min_y = np.clip(seen.min(axis=0) - 0.005, 0, 1)
        frame.border_max_x, frame.border_max_y = np.clip(seen.max(axis=0) + 0.005, 0, 1)
        frame.resolution_x, frame.resolution_y, frame.resolution_percentage = WIDTH, HEIGHT, 50 if reflected else 100
        scene.cycles.samples, scene.cycles.use_denoising = SAMPLES // (4 if reflected else 1), not reflected
        scene.cycles.use_light_tree = True
        frame.filepath = str(path)
        bpy.ops.render.render(write_still=True, scene=scene.name)
        bpy.data.batch_remove([*scene.collection.objects, *bpy.data.meshes, scene])
