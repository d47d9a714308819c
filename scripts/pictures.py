"""`python -m scripts.pictures`: the README's screenshot and animation, from the running app."""

import io
import math

from PIL import Image
from playwright.sync_api import Page

from .harness import ROOT, Server, centre_of, chromium, handle, settle

FRAMES = 26


def _drag_in_a_loop(page: Page, name: str, width: float, height: float) -> list[Image.Image]:
    x, y = centre_of(page, handle(name))
    page.mouse.move(x, y)
    page.mouse.down()
    frames = []
    for i in range(1, FRAMES + 1):
        turn = math.pi * (1 - math.cos(math.pi * i / FRAMES))
        page.mouse.move(x + width * math.sin(turn), y + height * (1 - math.cos(turn)) / 2)
        shot = page.screenshot(clip={"x": 16, "y": 114, "width": 1248, "height": 532})
        frames.append(
            Image.open(io.BytesIO(shot)).convert("RGB").resize((936, 399), Image.Resampling.LANCZOS)
        )
    page.mouse.up()
    settle(page)
    return frames


if __name__ == "__main__":
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(server.url)
        page.wait_for_selector(handle("b"))
        page.wait_for_load_state("networkidle")
        page.screenshot(path=ROOT / "docs" / "first-screen.png")
        frames = _drag_in_a_loop(page, "point-1", 50, 110) + _drag_in_a_loop(page, "b", -70, 170)
    palette = frames[FRAMES // 2].quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        ROOT / "docs" / "linked-drag.gif",
        save_all=True,
        append_images=rest,
        duration=90,
        loop=0,
        optimize=True,
    )
