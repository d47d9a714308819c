"""Where Spanfit is served from, and the lessons that a static site was built with."""

from dataclasses import dataclass

from .work import Record


class PublishedLesson(Record, frozen=True):
    name: str
    """Its link is /lesson?read=name."""
    title: str
    file: str = ""
    """As saved. A request carries only that of the lesson being read."""


class Site(Record, frozen=True):
    index: str = ""
    """What follows a folder's address: "index.html", on a host that may need it."""
    lessons: tuple[PublishedLesson, ...] = ()
    enrolled: str | None = None
    """Given in a SCORM package: the ID of the platform's student, which is empty with no platform."""


@dataclass(frozen=True)
class Home:
    root: str = "/"
    site: Site | None = None

    def address_of(self, route: str) -> str:
        """On a site, each route is a folder.

        >>> Home("/maths/").address_of("plane"), Home("/maths/", Site()).address_of("plane")
        ('/maths/plane', '/maths/plane/')
        """
        if self.site is None:
            return self.root + route
        folder = f"{route}/" if route else ""
        return self.root + folder + self.site.index

    @property
    def enrolled(self) -> str | None:
        return self.site.enrolled if self.site else None

    @property
    def lessons(self) -> tuple[PublishedLesson, ...]:
        return self.site.lessons if self.site else ()
