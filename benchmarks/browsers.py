"""The site's main path in Firefox and WebKit, by real pointer and key events.

It needs `firefox-esr`, `geckodriver`, `WebKitWebDriver` and `Xvfb` on the path. Nothing is downloaded.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from selenium import webdriver
from selenium.common import StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from scripts.harness import Site, handle

from .report import VIEWPORT, Row, built_site, row

_EQUATION = '[data-readout="coefficients"]'
_SETTLED = "html:not([data-sf-waiting]) .sf-root"


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"{name} is not on the path; see docs/performance.md")
    return path


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("-headless")
    # With no names and no proxy, Firefox's own services reach no host.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    with _virtual_display() as display:
        environment = os.environ | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_display() -> Iterator[str]:
    """WebKitGTK cannot run without one."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Visitor:
    def __init__(self, driver: WebDriver, url: str) -> None:
        self.driver, self.url = driver, url

    def until(self, holds: Callable[[], Any], what: str) -> Any:
        wait = WebDriverWait(self.driver, 60, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: holds(), f"waited in vain for {what}")

    def find(self, selector: str, by: str = By.CSS_SELECTOR) -> WebElement:
        found: list[WebElement] = self.until(lambda: self.driver.find_elements(by, selector), selector)
        return found[0]

    def value(self, selector: str) -> Any:
        return json.loads(self.find(selector).get_attribute("data-value") or "null")

    def go(self, route: str) -> None:
        self.driver.get(self.url + route)
        self.find(_SETTLED)

    def click(self, name: str) -> None:
        self.find(f"//button[starts-with(normalize-space(), '{name}')]", By.XPATH).click()

    def enter(self, field: WebElement, text: str) -> None:
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text, Keys.ENTER)
        self.find(_SETTLED)

    def sees_fit(self, expected: Any) -> None:
        def agrees() -> bool:
            shown = self.value(_EQUATION)
            return len(shown) == len(expected) and np.allclose(shown, expected)

        self.until(agrees, f"the coefficients {expected}")

    def sees_fit_of_points(self, degree: int) -> None:
        t, y = np.transpose([self.value(handle(f"point-{i}")) for i in range(3)])
        self.sees_fit(np.polynomial.polynomial.polyfit(t, y, degree))


def _load(visitor: Visitor) -> None:
    visitor.go("/")
    visitor.sees_fit([2, 1])


def _drag(visitor: Visitor) -> None:
    point = visitor.find(handle("point-1"))
    ActionChains(visitor.driver).drag_and_drop_by_offset(point, 20, 40).perform()
    visitor.until(lambda: visitor.value(handle("point-1")) != [1, 6], "the point to move")
    visitor.find(_SETTLED)
    visitor.sees_fit_of_points(1)


def _type_a_term(visitor: Visitor) -> None:
    visitor.enter(visitor.find("[data-control=terms] input"), "1, t, t^2")
    visitor.sees_fit_of_points(2)


def _work_exactly(visitor: Visitor) -> None:
    visitor.go("/")
    visitor.enter(visitor.find("[aria-label^='Row 1, y']"), "1/7")
    visitor.click("Derivation")
    # The intercept is 2 + 4/7 of the first y.
    visitor.find("//*[@data-slot='x']//*[local-name()='mfrac'][*[1]='102' and *[2]='49']", By.XPATH)


def _practise(visitor: Visitor) -> None:
    visitor.go("/practice/?kind=line&seed=1")
    a = np.ravel(visitor.value("[data-given=A]"))
    for answer, verdict in ((a @ a + 1, "wrong"), (a @ a, "right")):
        visitor.enter(visitor.find("[data-step=AtA] input"), f"{answer:g}")
        visitor.find(f"[data-step=AtA][data-verdict={verdict}]")


def _upload(visitor: Visitor) -> None:
    visitor.go("/data/")
    visitor.click("Open a table")
    with TemporaryDirectory() as folder:
        table = Path(folder, "table.csv")
        table.write_text("密度,含糖率\n0,6\n1,0\n2,0\n", encoding="gbk")
        visitor.find("input[type=file]").send_keys(str(table))
        visitor.sees_fit([5, -3])


def _keep_the_site(visitor: Visitor) -> None:
    visitor.find("html:is([data-sf-offline=site], [data-sf-offline=everything])")


def _work_offline(visitor: Visitor) -> None:
    visitor.go("/compare/")
    for step in (_load, _drag, _type_a_term):
        step(visitor)


def _passes(step: Callable[[Visitor], None], visitor: Visitor) -> bool:
    try:
        step(visitor)
    except WebDriverException as error:
        print(f"{visitor.driver.name}, {step.__name__}: {error.msg}", file=sys.stderr)
        return False
    return True


def _walk(driver: WebDriver, folder: Path) -> Row:
    driver.set_window_size(VIEWPORT["width"], VIEWPORT["height"] + 150)
    online = (_load, _drag, _type_a_term, _work_exactly, _practise, _upload, _keep_the_site)
    with Site(folder) as site:
        visitor = Visitor(driver, site.url)
        passed = [_passes(step, visitor) for step in online]
    passed.append(_passes(_work_offline, visitor))
    what = f"the site's main path in {driver.name} {driver.capabilities['browserVersion']}"
    return row(what, "steps", sum(passed), None, str(len(passed)), all(passed))


def measure() -> list[Row]:
    # Selenium's manager, which fetches drivers and reports its use, is not run when the driver is named.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    rows = []
    with built_site() as folder:
        for launch in (firefox, webkit):
            with launch() as driver:
                rows.append(_walk(driver, folder))
    return rows
