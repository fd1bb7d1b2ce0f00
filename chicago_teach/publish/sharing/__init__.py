"""Serving a class from the teacher's own computer: `chicago-teach --teacher --share`."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from chicago_teach.course.folders import Course
from chicago_teach.inbox import reaching
from chicago_teach.inbox.folders import classes_folder
from chicago_teach.publish.sharing.address import Address
from chicago_teach.publish.sharing.server import application, serving
from chicago_teach.publish.site.building import build_site

FIREWALL = "If your firewall asks, let Python in. Try that address on a student's computer first."


@contextmanager
def sharing(
    course: Course, address: Address, pyodide: Path | None, say: Callable[[str], object]
) -> Iterator[None]:
    """Until the block ends. Start Jupyter inside it, so that its dashboards know the address."""
    with address.listening() as listener, tempfile.TemporaryDirectory(prefix="chicago-") as scratch:
        url, site = address.url(listener), Path(scratch, "site")
        say("Building the students' site…")
        for warning in build_site(course, site, pyodide):
            say(warning)
        os.environ[reaching.SHARED], os.environ[reaching.USES_CDN] = url, "" if pyodide else "yes"
        try:
            with serving(application(site, classes_folder()), listener):
                say(f"The students' course is at {url}")
                say("Press Go live on the dashboard, which then shows the address for the board.")
                say(reaching.SHARED_ONLY_HERE if reaching.is_local(url) else FIREWALL)
                if not pyodide:
                    say(reaching.NEEDS_CDN)
                yield
        finally:
            del os.environ[reaching.SHARED], os.environ[reaching.USES_CDN]
