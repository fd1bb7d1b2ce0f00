"""The `chicago-teach` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.publish.apps.catalogue import GAMES, find_page
from chicago_teach.publish.apps.pages import write_pages
from chicago_teach.publish.apps.server import require_free, serve
from chicago_teach.publish.binder_links import binder_link
from chicago_teach.publish.course_files import START_PAGE, copy_course
from chicago_teach.publish.site.building import build_site

DEFAULT_FOLDER = Path("~/chicago-course")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "open")
    options = _parser().parse_args(words)
    try:
        options.run(options)
    except InputError as error:
        print(f"chicago-teach: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"chicago-teach: cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chicago-teach",
        description="A probability course in JupyterLab. With no command, it opens the course.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    opening = commands.add_parser("open", help="copy the course if need be, and open JupyterLab")
    opening.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        help="default: %(default)s",
    )
    opening.set_defaults(run=_open, apps=False)

    playing = commands.add_parser("play", help="open a game or a lesson as an app, with no code")
    playing.add_argument("app", metavar="APP", nargs="?", help=", ".join(GAMES))
    playing.add_argument("--lesson", metavar="N", help="this lesson, without its Python")
    playing.add_argument(
        "--folder",
        metavar="DIR",
        type=Path,
        default=DEFAULT_FOLDER,
        help="where the course and its progress are; default: %(default)s",
    )
    playing.set_defaults(run=_play, apps=True, teacher=False)
    for command in (opening, playing):
        command.add_argument("--no-browser", action="store_true", help="only print the address")
        command.add_argument("--port", type=int, help="default: the first free one from 8888")

    copying = commands.add_parser("copy", help="copy the course; changed files are left alone")
    copying.add_argument("folder", metavar="DIR", type=Path)
    copying.add_argument("--apps", action="store_true", help="with the apps' pages, for Voilà")
    copying.set_defaults(run=_copy)
    for command in (opening, copying):
        command.add_argument(
            "--teacher", action="store_true", help="with solutions, plans and docs"
        )

    printing = commands.add_parser("print", help="write worksheets, keys and score sheets as HTML")
    printing.add_argument("folder", metavar="DIR", type=Path)
    printing.set_defaults(run=_print)

    linking = commands.add_parser("link", help="print the Binder link for your copy")
    linking.add_argument("repository", metavar="REPO_URL", help="its public web address")
    linking.add_argument("--lesson", metavar="N", help="open this lesson, not the start page")
    linking.add_argument("--ref", metavar="COMMIT", help="a commit, tag or branch")
    linking.add_argument(
        "--app", nargs="?", const="", help=f"open an app: {', '.join(GAMES)}, or the --lesson"
    )
    linking.add_argument("--dashboard", action="store_true", help="open the class dashboard")
    linking.set_defaults(run=_link)

    building = commands.add_parser("site", help="build the course as a site that needs no server")
    building.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier site")
    building.add_argument(
        "--pyodide", metavar="DIR", type=Path, help="bundle this unpacked Pyodide, and use no CDN"
    )
    building.set_defaults(run=_site)
    return parser


def _copy(options: argparse.Namespace) -> Path:
    folder: Path = options.folder.expanduser().absolute()
    copied = copy_course(folder, teacher=options.teacher)
    print(f"The course is in {folder} ({counted(len(copied.written), 'file')} copied).")
    for name in copied.kept:
        print(f"Kept your changed {name}. Rename it if you want a fresh copy.")
    if options.apps:
        write_pages(folder)
    return folder


def _print(options: argparse.Namespace) -> None:
    from chicago_teach.publish.printables import write_printables

    index, *pages = write_printables(options.folder.expanduser().absolute())
    print(f"Wrote {counted(len(pages), 'page')}. Open {index} in a browser to print them.")


def _open(options: argparse.Namespace) -> None:
    folder = _copy(options)
    # Students are shown only the notebooks, so the solutions next door stay out of view.
    root = folder if options.teacher else folder / "notebooks"
    page = (folder / "notebooks" / START_PAGE).relative_to(root).as_posix()
    settings = [
        f"--ServerApp.root_dir={root}",
        "--ServerApp.ip=127.0.0.1",
        f"--LabApp.default_url=/lab/tree/{page}",
    ]
    if options.no_browser:
        settings.append("--no-browser")
    if options.port is not None:
        settings.append(f"--port={options.port}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")  # As in a container, where Jupyter would otherwise refuse.
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(settings)


def _play(options: argparse.Namespace) -> None:
    page = find_page(options.app, options.lesson)
    if options.port is not None:
        require_free(options.port)
    folder = _copy(options)
    sys.stdout.flush()
    serve(folder, page, port=options.port, open_browser=not options.no_browser)


def _link(options: argparse.Namespace) -> None:
    print(
        binder_link(
            options.repository,
            options.lesson,
            options.ref,
            options.app,
            dashboard=options.dashboard,
        )
    )


def _site(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser().absolute()
    for warning in build_site(folder, options.pyodide and options.pyodide.expanduser()):
        print(warning)
    print(f"The site is in {folder}. Put that folder on any web host.")
