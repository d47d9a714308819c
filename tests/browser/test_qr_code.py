import io

import numpy as np
import segno
from PIL import Image
from playwright.sync_api import expect

from spanfit.core.state.table_work import TableWork
from tests.browser.app import also_on_site


@also_on_site
def test_a_dense_code_fills_the_screen_with_every_square_distinct(visit):
    points = np.random.default_rng(0).normal(size=(200, 2)).round(4).tolist()
    app = visit(TableWork("fit", tuple((str(t), str(y)) for t, y in points)))
    app.open_menu("Share")
    expect(app.page.get_by_text("too fine to scan at this size")).to_be_visible()
    link = app.page.locator(".sf-code pre").text_content().strip()
    assert len(link) > 2000
    app.click("Fill the screen with the QR code")
    screen = np.array(Image.open(io.BytesIO(app.page.screenshot())).convert("L"))
    squares = np.array(list(segno.make(link, error="l").matrix_iter()), dtype=bool)
    height, width = screen.shape
    assert height / len(squares) >= 4
    centres = ((np.arange(len(squares)) + 0.5) * height / len(squares)).astype(int)
    assert np.array_equal(screen[np.ix_(centres, centres + (width - height) // 2)] < 128, squares)
    app.page.mouse.click(width / 2, height / 2)
    expect(app.page.locator(".sf-enlarged")).to_be_hidden()
    expect(app.page.get_by_alt_text("QR code")).to_be_visible()
