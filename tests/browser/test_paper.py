import re

from chicago_teach.publish.printables import write_printables
from tests.lessons import COURSE

MOST_PAGES = {"worksheets": 11, "practice": 12, "quizzes": 9}


def test_sheets_and_rules_take_one_page_and_nothing_runs_off_the_side(browser, tmp_path):
    page = browser.new_page(viewport={"width": 688, "height": 900})  # A4, inside its margins.
    for path in write_printables(COURSE, tmp_path):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 688, path.name
        is_a_sheet = path.parent == tmp_path and path.stem != "index"
        most = 1 if is_a_sheet else MOST_PAGES.get(path.parent.name, 26)
        for paper in ("A4", "Letter"):
            count = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
            assert 1 <= count <= most, (path.name, paper)
    page.close()
