"""The pages that show a problem, in the order of the course. Any of them can be a slide."""

from . import classify, compare, data, distance, fit, line, plane, qr, stability
from .page import Page

TOPICS: dict[str, Page] = {
    module.PAGE.name: module.PAGE
    for module in (line, plane, fit, compare, classify, distance, data, qr, stability)
}
