"""The app and the site open each other's links."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("ends", [("server", "site"), ("site", "server")], ids="-to-".join)
def test_a_shared_link_opens_on_the_other_host(visit, request, ends):
    sender, receiver = map(request.getfixturevalue, ends)
    made = visit("/plane", on=sender)
    made.drag("b", 20, -20)
    made.page.get_by_label("Row 1, b").fill("1/3")
    made.page.keyboard.press("Enter")
    made.settle()
    made.open_menu("Share")
    link = made.page.locator(".sf-code pre").text_content().strip()
    assert link == made.page.url
    assert link.startswith(f"{sender.url}/plane")
    opened = visit(link.removeprefix(sender.url), on=receiver)
    expect(opened.page.get_by_label("Row 1, b")).to_have_value("1/3")
    assert opened.value("b") == made.value("b")
    assert opened.coefficients() == pytest.approx(made.coefficients(), rel=1e-12)
