"""The pages that show a problem, in the order of the course. Any of them can be a slide."""

from typing import Any

from . import classify, compare, data, distance, fit, line, plane, qr, ridge, stability, svd
from .page import Page
from .table_page import TablePage

TOPICS: dict[str, Page[Any]] = {
    module.PAGE.name: module.PAGE
    for module in (line, plane, fit, compare, classify, distance, data, qr, svd, stability, ridge)
}
TABLE_PAGES = {name: page for name, page in TOPICS.items() if isinstance(page, TablePage)}
