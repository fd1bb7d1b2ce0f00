"""Putting a class's link into the course's address, so that it reaches the lesson's page."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

BINDER = re.compile(r"/v2/(?:gh|gl|git|gist|zenodo|figshare|hydroshare|dataverse|ckan)/")
GIT_PULLER = re.compile(r"(?:^|/)git-(?:pull|sync)/?$")
HUB_DOOR = re.compile(r"/hub/(?:login|spawn|oauth_login)/?$")


def joining(course: str, link: str) -> str:
    """Binder, nbgitpuller and a hub's login each pass on one address, and drop the rest.

    >>> joining("https://example.org/v2/", "LINK")
    'https://example.org/v2/?class=LINK'
    >>> joining("https://mybinder.org/v2/gh/a/b/HEAD?filepath=x.ipynb", "LINK").partition("?")[2]
    'urlpath=lab%2Ftree%2Fx.ipynb%3Fclass%3DLINK'
    """
    parts = urlsplit(course)
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    # Only a whole address can be Binder's. Inside one, "v2" is just a folder.
    if parts.netloc and BINDER.search(parts.path):
        file = query.pop("labpath", "") or query.pop("filepath", "")
        inner = query.get("urlpath", "").strip("/") or (f"lab/tree/{file}" if file else "lab")
        query["urlpath"] = joining(inner, link)
    elif GIT_PULLER.search(parts.path):
        inner = query.pop("urlPath", "") or query.get("urlpath") or _pulled_page(query)
        query["urlpath"] = joining(inner, link)
    elif HUB_DOOR.search(parts.path):
        query["next"] = joining(query.get("next") or f"{_hub(parts.path)}user-redirect/lab", link)
    else:
        query["class"] = link
    return parts._replace(query=urlencode(query)).geturl()


def _pulled_page(query: dict[str, str]) -> str:
    """Where nbgitpuller goes when it is given no `urlpath`."""
    repository = query.get("repo", "").rstrip("/").rpartition("/")[2]
    folder = query.get("targetpath") or query.get("targetPath") or repository
    return f"lab/tree/{folder}/{query.get('subpath') or query.get('subPath', '')}"


def _hub(path: str) -> str:
    return HUB_DOOR.sub("/hub/", path)
