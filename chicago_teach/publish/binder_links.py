"""Binder addresses for a teacher's copy of the repository."""

import re
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course.folders import Course
from chicago_teach.publish.apps.catalogue import FOLDER, find_page
from chicago_teach.publish.start_page import START_PAGE

EXAMPLE = "https://github.com/OWNER/REPOSITORY"
DASHBOARD = "lab/tree/lessons/dashboard.ipynb"
UNUSABLE = f"That is not the web address of a public repository. It should look like {EXAMPLE}."
FRONT_PAGE = (
    f"Give the repository's front page, like {EXAMPLE}, or its address that ends in .git. "
    "Name a branch with --ref."
)
HOSTS = ("2i2c.mybinder.org", "gesis.mybinder.org", "bids.mybinder.org")
"""mybinder.org sends each visitor to one of these, and each builds its own image."""
ANY_HOST = """\
mybinder.org sends whoever opens that link to one of its three hosts, and each
must first build the course, which takes minutes. So before the lesson, open all of
these, and wait until each has started:"""
ONE_HOST = """\
That link names one of mybinder.org's three hosts, so that your browser can offer your
classes back each time. Open it before the lesson, since it must first build the course.
If that host is down, use one of these, and open your class's saved file there:"""
REF_PAGES = "(?:src|commits)/(?:branch|tag|commit)|releases/tag|tree|commits?|tags|branch|src"
"""What comes before a ref on GitHub, GitLab, Gitea, Forgejo, Bitbucket and SourceHut."""
PAGES = f"{REF_PAGES}|blob|raw|browse|branches|releases|wiki|pulls?|issues"
SHORT_HASH = r"[0-9a-f]{7,39}|(?=.*\d)(?=.*[a-f])[0-9a-f]{4,6}"
"""Git prints seven or more. Anything shorter may well be a name, like `2026` or `face`."""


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
    if ref is None:
        if "/" in branch:  # It may be a branch, or a folder in one.
            raise InputError(FRONT_PAGE)
        ref = unquote(branch) or "HEAD"
    # A browser's copy of a teacher's classes is only there for the host that made it.
    host = HOSTS[0] if dashboard else "mybinder.org"
    return f"https://{host}/v2/{spec}/{quote(_usable_ref(ref, spec), safe='')}?{query}"


def advice(link: str) -> str:
    """What a teacher should do with a link before handing it out."""
    url = urlsplit(link)
    return "\n".join(
        [
            ONE_HOST if url.netloc in HOSTS else ANY_HOST,
            "",
            *(f"  {url._replace(netloc=host).geturl()}" for host in HOSTS if host != url.netloc),
            "",
            "A new commit needs new builds, unless --ref names a commit or a tag.",
            "Binder is public, and asks you to keep personal information off it. Have students use",
            "nicknames, and do not upload a roster or a form's export there.",
        ]
    )


def _usable_ref(ref: str, spec: str) -> str:
    if not re.fullmatch(r"[^\s~^:?*\[\\]+", ref):
        raise InputError(f"{quoted(ref)} is not the name of a commit, a tag or a branch.")
    # Other hosts are asked with `git ls-remote`, which knows names, but no part of a hash.
    if spec.startswith("git/") and re.fullmatch(SHORT_HASH, ref, re.IGNORECASE):
        raise InputError(
            f"Binder cannot look up a short hash on that host. Give --ref all 40 characters, which "
            f"`git rev-parse {ref}` prints. If it is a name, give refs/heads/{ref} for a branch, "
            f"or refs/tags/{ref} for a tag."
        )
    return ref.lower() if re.fullmatch(r"[0-9a-fA-F]{40}", ref) else ref


def _page_path(lesson: int | str | None, app: str | None) -> str:
    course = Course.here()
    if app is not None:
        return f"voila/render/{FOLDER}/{find_page(course, app, lesson)}"
    notebook = START_PAGE if lesson is None else course.notebook(course.find(lesson)).name
    return f"lab/tree/notebooks/{notebook}"


def _repository_spec(repository: str) -> tuple[str, str]:
    """Binder's name for a repository, and the ref if the address is of a branch's page."""
    url = _web_address(repository)
    host = (url.hostname or "").removeprefix("www.")
    path, ref = _split_page(host, url.path.strip("/"))
    project = path.removesuffix(".git")
    if host == "github.com" and project.count("/") == 1:
        return f"gh/{project}", ref
    if host == "gitlab.com" and "/" in project:
        return f"gl/{quote(project, safe='')}", ref
    if host in ("github.com", "gitlab.com"):
        raise InputError(UNUSABLE)
    if url.query and not ref:  # Some hosts name the branch, or even the repository, in there.
        raise InputError(FRONT_PAGE)
    return f"git/{quote(f'{url.scheme}://{url.netloc}/{path}', safe='')}", ref


def _web_address(repository: str) -> SplitResult:
    # The port of an SSH address is not the web's.
    ssh = r"^(?:ssh://git@([^:/]+)(?::\d+/|[:/])|git@([^:/]+)[:/])"
    text = re.sub(ssh, r"https://\1\2/", repository.strip())
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise InputError(UNUSABLE) from None
    if url.username or url.password:
        raise InputError(
            "That address holds a user name or a password, which students would see. "
            f"Use the public one, like {EXAMPLE}."
        )
    is_web = url.scheme in ("http", "https") and re.fullmatch(
        r"[\w-]+(\.[\w-]+)+", url.hostname or ""
    )
    if not is_web or not re.fullmatch(r"[\w.~%/+@-]+", url.path.strip("/")):
        raise InputError(UNUSABLE)
    return url


def _split_page(host: str, path: str) -> tuple[str, str]:
    """The repository's path, and the branch, tag or commit that a page of it shows."""
    # After `/-/` comes one of GitLab's pages. Before it, a group may be called anything.
    project, gitlab_page, page = path.partition("/-/")
    if not gitlab_page:
        pages = "tree|commit" if host == "gitlab.com" else PAGES
        found = re.fullmatch(rf"([^/]+/.+?)/((?:{pages})(?:/.+)?)", path)
        if not found or path.endswith(".git"):
            return path, ""
        project, page = found.groups()
    shown = re.fullmatch(rf"(?:{REF_PAGES})/(.+)", page)
    if not shown:
        raise InputError(FRONT_PAGE)
    return project, shown[1]
