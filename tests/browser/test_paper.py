import re

import pytest

from chicago_teach.publish.printables import document, pages
from chicago_teach.publish.printables.versions import Order
from tests.lessons import COURSE

MOST_PAGES = {"": 1, "worksheets": 4, "homework": 6, "practice": 6, "quizzes": 4}
"""For a worksheet, it is for each part."""
COUNT_PAGES = rb"/Type\s*/Page\b"


@pytest.fixture(scope="module")
def made():
    return pages(COURSE, Order(versions=1))


@pytest.mark.parametrize("folder", MOST_PAGES)
def test_a_sheet_keeps_to_its_pages_and_nothing_runs_off_the_side(folder, made, browser):
    page = browser.new_page(viewport={"width": 688, "height": 900})  # A4, inside its margins.
    parts = {f"worksheets/{e.file_stem}.html": e.content.steps[-1].part for e in COURSE.lessons}
    names = [name for name in made if name.rpartition("/")[0] == folder and name != "index.html"]
    faults = []
    for name in names:
        page.set_content(document(*made[name]))
        if page.evaluate("document.documentElement.scrollWidth") > 688:
            faults.append(f"{name} is too wide")
        # Letter is the shorter, and A4 the narrower.
        for paper in ("Letter", "A4") if folder in ("", "worksheets") else ("Letter",):
            count = len(re.findall(COUNT_PAGES, page.pdf(format=paper)))
            if count > MOST_PAGES[folder] * parts.get(name, 1):
                faults.append(f"{name} takes {count} pages of {paper}")
    page.close()
    assert names and not faults
