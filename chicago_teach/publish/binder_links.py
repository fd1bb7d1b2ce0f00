"""Binder addresses for a teacher's copy of the repository."""

import re
from urllib.parse import quote, urlencode, urlsplit

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course.folders import Course
from chicago_teach.publish.apps.catalogue import FOLDER, find_page
from chicago_teach.publish.building import START_PAGE

EXAMPLE = "https://github.com/OWNER/REPOSITORY"
DASHBOARD = "lab/tree/lessons/dashboard.ipynb"


def binder_link(
    repository: str,
    lesson: int | str | None = None,
    ref: str | None = None,
    app: str | None = None,
    *,
    dashboard: bool = False,
) -> str:
    """The address that opens the start page, or one lesson, on mybinder.org.

    `app` names a game to open as an app. An empty one opens the lesson as an app.

    >>> binder_link("git@github.com:OWNER/REPOSITORY.git", ref="v1")
    'https://mybinder.org/v2/gh/OWNER/REPOSITORY/v1?urlpath=lab%2Ftree%2Fnotebooks%2F00_start_here.ipynb'
    """
    if dashboard and (lesson is not None or app is not None):
        raise InputError("The dashboard serves every lesson. Leave out --lesson and --app.")
    query = urlencode({"urlpath": DASHBOARD if dashboard else _page_path(lesson, app)})
    spec, branch = _repository_spec(repository)
    if ref is not None and not re.fullmatch(r"[^\s~^:?*\[\\]+", ref):
        raise InputError(f"{quoted(ref)} is not the name of a commit, a tag or a branch.")
    if branch and "/" in branch and ref is None:
        raise InputError(f"Give the repository's front page, like {EXAMPLE}, and use --ref.")
    return f"https://mybinder.org/v2/{spec}/{quote(ref or branch or 'HEAD', safe='')}?{query}"


def _page_path(lesson: int | str | None, app: str | None) -> str:
    course = Course.here()
    if app is not None:
        return f"voila/render/{FOLDER}/{find_page(course, app, lesson)}"
    notebook = START_PAGE if lesson is None else course.notebook(course.find(lesson)).name
    return f"lab/tree/notebooks/{notebook}"


def _repository_spec(repository: str) -> tuple[str, str]:
    """Binder's name for a repository, and the branch if the address is of a branch's page."""
    text = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", repository.strip())
    unusable = InputError(
        f"That is not the web address of a public repository. It should look like {EXAMPLE}."
    )
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise unusable from None
    host, path = (url.hostname or "").removeprefix("www."), url.path.strip("/")
    if url.username or url.password:
        raise InputError(
            "That address holds a user name or a password, which students would see. "
            f"Use the public one, like {EXAMPLE}."
        )
    is_web = url.scheme in ("http", "https") and re.fullmatch(r"[\w-]+(\.[\w-]+)+", host)
    if not is_web or not re.fullmatch(r"[\w.~%/+-]+", path):
        raise unusable
    if host not in ("github.com", "gitlab.com"):
        return f"git/{quote(f'{url.scheme}://{url.netloc}/{path}', safe='')}", ""
    project = r"[^/]+/[^/]+?" if host == "github.com" else r"[^/]+(?:/(?!-/)[^/]+?)+?"
    found = re.fullmatch(rf"({project})(?:\.git)?(?:(?:/-)?/(?:tree|commit)/(.+))?", path)
    if not found:
        raise unusable
    spec = f"gh/{found[1]}" if host == "github.com" else f"gl/{quote(found[1], safe='')}"
    return spec, found[2] or ""
