"""The Blender scene: one camera, one sun, one sky, and a material for each finish."""

import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from PIL import Image

from kit.mesh import FINISHES, Finish, Mesh
from kit.palette import to_linear
from kit.sprite import PIXELS_PER_UNIT

CAMERA_DISTANCE = 60
# Blender is right-handed, and its -y is the map's +y.
TO_BLENDER = np.array([1, -1, 1])

Node = Any


def _node(tree: Node, kind: str, inputs: dict[Any, Any], **settings: str) -> Node:
    node = tree.nodes.new("ShaderNode" + kind)
    for name, setting in settings.items():
        setattr(node, name, setting)
    for socket, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, node.inputs[socket])
        else:
            node.inputs[socket].default_value = value
    return node


def _shader(tree: Node, finish: Finish) -> Node:
    colour = _node(tree, "Attribute", {}, attribute_name="paint").outputs["Color"]
    if finish == "glow":
        return _node(tree, "Emission", {"Color": colour, "Strength": 1.15}).outputs[0]
    if finish == "grain":
        place = _node(tree, "Attribute", {}, attribute_name="place").outputs["Vector"]
        blotches = _node(tree, "TexNoise", {"Vector": place, "Scale": 7, "Detail": 2, "Roughness": 0.7}).outputs[0]
        shade = _node(tree, "MapRange", {0: blotches, 1: 0.3, 2: 0.7, 3: 0.82, 4: 1.14}).outputs[0]
        colour = _node(tree, "VectorMath", {0: colour, "Scale": shade}, operation="SCALE").outputs[0]
    if finish in ("gloss", "metal", "glass"):
        inputs = {"Base Color": colour, "Roughness": 0.35, "Metallic": 0.5 * (finish == "metal")}
        surface = _node(tree, "BsdfPrincipled", inputs).outputs[0]
    else:
        surface = _node(tree, "BsdfDiffuse", {"Color": colour}).outputs[0]
    # A little of its own colour keeps shade rich, and stands in for the bounces that are not traced.
    lift = _node(tree, "Emission", {"Color": colour, "Strength": 0.06}).outputs[0]
    shader = _node(tree, "AddShader", {0: surface, 1: lift}).outputs[0]
    if finish == "glass":
        clear = _node(tree, "BsdfTransparent", {}).outputs[0]
        return _node(tree, "MixShader", {0: 0.45, 1: clear, 2: shader}).outputs[0]
    return shader


def _add(scene: Node, name: str, data: Node, degrees: tuple[float, float, float] = (0, 0, 0)) -> Node:
    thing = bpy.data.objects.new(name, data)
    thing.rotation_euler = np.radians(degrees)
    scene.collection.objects.link(thing)
    return thing


@cache
def studio_scene() -> Node:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    scene.render.image_settings.color_mode = "RGBA"
    scene.render.image_settings.compression = 0
    scene.view_settings.view_transform = "Standard"
    cycles = scene.cycles
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 2, 1, 1
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.use_adaptive_sampling = cycles.use_light_tree = False
    cycles.filter_width = 1.2
    cycles.denoising_prefilter, cycles.denoising_quality = "NONE", "BALANCED"

    lens = bpy.data.cameras.new("camera")
    lens.type, lens.sensor_fit, lens.clip_end = "ORTHO", "HORIZONTAL", 5000
    scene.camera = _add(scene, "camera", lens, (60, 0, 45))
    scene.camera.location = np.array([np.sqrt(3 / 8), -np.sqrt(3 / 8), 0.5]) * CAMERA_DISTANCE

    sun = bpy.data.lights.new("sun", "SUN")
    sun.energy, sun.color, sun.angle = 2.55, (1, 0.89, 0.68), 0.12
    _add(scene, "sun", sun, (42, 0, -12))
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.35, 0.39, 0.54, 1)
    scene.world.cycles.sampling_method = "NONE"

    for finish in FINISHES:
        material = bpy.data.materials.new(finish)
        material.use_nodes = True
        material.cycles.emission_sampling = "NONE"
        material.node_tree.nodes.clear()
        _node(material.node_tree, "OutputMaterial", {"Surface": _shader(material.node_tree, finish)})
    return scene


def upload(mesh: Mesh) -> Node:
    data = bpy.data.meshes.new("model")
    count = len(mesh.triangles)
    data.vertices.add(len(mesh.points))
    data.vertices.foreach_set("co", (mesh.points * TO_BLENDER).astype(np.float32).ravel())
    data.loops.add(count * 3)
    data.loops.foreach_set("vertex_index", mesh.triangles.astype(np.int32).ravel())
    data.polygons.add(count)
    data.polygons.foreach_set("loop_start", np.arange(count, dtype=np.int32) * 3)
    data.polygons.foreach_set("use_smooth", mesh.smoothed)
    data.polygons.foreach_set("material_index", mesh.finishes.astype(np.int32))
    paint = np.concatenate([to_linear(mesh.colours), np.ones((count, 3, 1))], axis=2).astype(np.float32)
    data.attributes.new("paint", "FLOAT_COLOR", "CORNER").data.foreach_set("color", paint.ravel())
    place = data.attributes.new("place", "FLOAT_VECTOR", "POINT")
    place.data.foreach_set("vector", mesh.points.astype(np.float32).ravel())
    for finish in FINISHES:
        data.materials.append(bpy.data.materials[finish])
    data.update()
    return data


def trace(models: list[tuple[Mesh, np.ndarray]], width: int, height: int, samples: int, denoise: bool) -> np.ndarray:
    """Renders meshes, each at its place, to RGBA bytes with the origin in the middle."""
    scene = studio_scene()
    for mesh, place in models:
        roles = {role: mesh.where(mesh.finishes == FINISHES.index(role)) for role in FINISHES[-2:]}
        for role, part in [("seen", mesh.visible()), *roles.items()]:
            if len(part.triangles):
                thing = _add(scene, role, upload(part))
                thing.location = place * TO_BLENDER
                thing.visible_camera, thing.is_holdout = role != "ghost", role == "cutter"
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.camera.data.ortho_scale = width / PIXELS_PER_UNIT
    scene.cycles.samples, scene.cycles.use_denoising = samples, denoise
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        pixels = np.array(Image.open(scene.render.filepath))
    for data in list(bpy.data.meshes):
        bpy.data.meshes.remove(data)
    return pixels
