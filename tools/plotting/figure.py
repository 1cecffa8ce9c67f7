"""Draws a frame, with a panel for each variable."""

import math
import re

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from plotting.saves import Frame

Limits = dict[str, tuple[float, float]]

MEANINGS = {
    "E": "total energy",
    "alpha": "volume fraction",
    "alpha_rho": "partial density",
    "c": "sound speed",
    "mom": "momentum",
    "omega": "vorticity",
    "pres": "pressure",
    "qm": "Q-criterion",
    "rho": "density",
    "vel": "velocity",
}


def label(name: str) -> str:
    meaning = MEANINGS.get(re.sub(r"\d+$", "", name))
    return f"{meaning} ({name})" if meaning else name


def value_limits(frames: list[Frame]) -> Limits:
    """Returns each variable's finite range over all frames, so that an animation keeps one scale."""
    limits = {}
    for name in frames[0].values:
        finite = [np.ma.masked_invalid(frame.values[name]).compressed() for frame in frames]
        ends = [float(end) for values in finite if values.size for end in (values.min(), values.max())] or [0.0]
        low, high = min(ends), max(ends)
        # A uniform field would otherwise show its rounding errors at full contrast.
        margin = 0.05 * (abs(high) or 1) if math.isclose(low, high, rel_tol=1e-10) else 0
        limits[name] = (low - margin, high + margin)
    return limits


def _draw_line(panel: Axes, frame: Frame, name: str, low: float, high: float) -> None:
    ((axis, faces),) = frame.faces.items()
    margin = 0.05 * (high - low)
    panel.plot((faces[1:] + faces[:-1]) / 2, frame.values[name])
    panel.set(xlabel=axis, ylabel=label(name), xlim=faces[[0, -1]], ylim=(low - margin, high + margin))
    panel.grid(alpha=0.3)


def _draw_plane(panel: Axes, frame: Frame, name: str, low: float, high: float) -> None:
    colors = "gray" if name == "schlieren" else "viridis"
    if min(-low, high) > 0.05 * (high - low):
        colors, high = "RdBu_r", max(-low, high)
        low = -high
    across, up = frame.faces
    mesh = panel.pcolormesh(*frame.faces.values(), frame.values[name], cmap=colors, vmin=low, vmax=high)
    panel.set(xlabel=across, ylabel=up, title=label(name))
    panel.set_box_aspect(_panel_aspect(frame))
    panel.figure.colorbar(mesh, cax=panel.inset_axes((1.02, 0, 0.03, 1)))


def _panel_aspect(frame: Frame) -> float:
    """Returns height over width: true to scale, unless that would leave a sliver."""
    if len(frame.faces) == 1:
        return 0.65
    width, height = (faces[-1] - faces[0] for faces in frame.faces.values())
    return float(np.clip(height / width, 0.1, 4))


def draw(frame: Frame, limits: Limits) -> Figure:
    aspect = _panel_aspect(frame)
    count = len(frame.values)
    columns = 1 if aspect < 0.45 else count if count <= 3 else math.ceil(math.sqrt(count))
    rows = math.ceil(count / columns)
    width = min(8.0, 3.4 / aspect**0.7)
    size = (columns * (width + 1.5), rows * (width * aspect + 0.9) + 0.4)
    figure = Figure(figsize=size, dpi=110, layout="constrained")
    draw_panel = _draw_line if len(frame.faces) == 1 else _draw_plane
    for place, name in enumerate(frame.values, start=1):
        draw_panel(figure.add_subplot(rows, columns, place), frame, name, *limits[name])
    cuts = "".join(f", {axis} = {position:.4g}" for axis, position in frame.cut.items())
    figure.suptitle(f"t = {frame.time:.5g}, step {frame.step}{cuts}")
    return figure
