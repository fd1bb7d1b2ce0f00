"""The `chicago-teach` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from chicago_teach.base.files.sources import expanded
from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.folders import Course, materials, short_name
from chicago_teach.publish import checks
from chicago_teach.publish.apps.catalogue import GAMES, find_page
from chicago_teach.publish.apps.pages import write_pages
from chicago_teach.publish.apps.server import require_free, serve
from chicago_teach.publish.binder_links import advice, binder_link
from chicago_teach.publish.building import build
from chicago_teach.publish.course_files import MANIFEST, copy_course, copy_for_students, is_teachers
from chicago_teach.publish.keys import is_packaged
from chicago_teach.publish.new_lesson import new_lesson
from chicago_teach.publish.site.building import build_site, require_site_extra
from chicago_teach.publish.start_page import START_PAGE, TEACHERS_PAGE
from chicago_teach.publish.stopping import drop_open_requests

DEFAULT_FOLDER = Path("~/chicago-course")
FOLDER_HELP = f"default: the copy of the course that you are in, or else {DEFAULT_FOLDER}"


def main(arguments: Sequence[str] | None = None) -> int:
    _print_any_letter()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "open")
    options = _parser().parse_args(words)
    try:
        return options.run(options) or 0
    except InputError as error:
        print(f"chicago-teach: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        place = error.filename or "this computer's disk or network"
        print(f"chicago-teach: cannot use {place}: {error.strerror}.", file=sys.stderr)
        return 1


def _print_any_letter() -> None:
    """Windows gives a pipe its old code page, which lacks the letters of many names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _parser() -> argparse.ArgumentParser:
    about = "A probability course in JupyterLab. With no command, it opens the course."
    parser = argparse.ArgumentParser(prog="chicago-teach", description=about)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, words: str, **defaults: bool) -> Callable[..., object]:
        """Returns what adds an argument to it."""
        made = commands.add_parser(name, help=words)
        made.set_defaults(run=run, **defaults)
        return made.add_argument

    words = "copy the course if need be, and open JupyterLab"
    add_to_open = command("open", _open, words, apps=False)
    add_to_open("folder", metavar="DIR", nargs="?", type=expanded, help=FOLDER_HELP)
    words = "open a game or a lesson as an app, with no code"
    add_to_play = command("play", _play, words, apps=True, teacher=False)
    add_to_play("app", metavar="APP", nargs="?", help=", ".join(GAMES))
    add_to_play("--lesson", metavar="N", help="this lesson, without its Python")
    add_to_play("--folder", metavar="DIR", type=expanded, help=FOLDER_HELP)
    for add in (add_to_open, add_to_play):
        add("--no-browser", action="store_true", help="only print the address")
        add("--port", type=int, help="default: the first free one from 8888")
    words = "with --teacher, serve the class to browsers on this network; default port: 8800"
    add_to_open("--share", metavar="[HOST:]PORT", nargs="?", const="", help=words)
    words = "with --share, serve this unpacked Pyodide, so that students need no internet"
    add_to_open("--pyodide", metavar="DIR", type=expanded, help=words)

    add_to_copy = command("copy", _hand_out, "copy the course; changed files are left alone")
    add_to_copy("folder", metavar="DIR", type=expanded)
    add_to_copy("--apps", action="store_true", help="with the apps' pages, for Voilà")
    for add in (add_to_open, add_to_copy):
        add("--teacher", action="store_true", help="with solutions, plans and docs")

    add = command("new", _new, "start a lesson in the course that you are in")
    add("slug", metavar="SLUG", help="its lasting name, such as under-over-7")
    add("--from", dest="like", metavar="N", help="begin with a copy of this lesson")

    add_to_check = command("check", _check, "find mistakes in a course, or in one lesson")
    add_to_check("--all", action="store_true", help="run unchanged lessons' notebooks too")
    add_to_build = command("build", _build, "write the students' notebooks from the lessons")
    for add in (add_to_check, add_to_build):
        add("folder", metavar="DIR", nargs="?", type=expanded, default=Path())

    add = command("print", _print, "write lesson packs, practice and quizzes as HTML")
    add("folder", metavar="DIR", type=expanded)
    add("--versions", metavar="N", type=int, default=3, help="of each practice sheet and quiz")
    add(
        "--quiz", metavar="LESSON", nargs="+", action="append", help="print a quiz on these lessons"
    )
    add("--questions", metavar="N", type=int, default=10, help="in each quiz")
    add("--seed", metavar="N", type=int, default=1, help="another gives new numbers")

    add = command("link", _link, "print the Binder link for your copy")
    add("repository", metavar="REPO_URL", help="its public web address")
    add("--lesson", metavar="N", help="open this lesson, not the start page")
    add("--ref", metavar="COMMIT", help="a commit, tag or branch")
    add("--app", nargs="?", const="", help=f"open an app: {', '.join(GAMES)}, or the --lesson")
    add("--dashboard", action="store_true", help="open the class dashboard")

    add = command("site", _site, "build the course as a site that needs no server")
    add("folder", metavar="DIR", type=expanded, help="new, empty, or an earlier site")
    words = "bundle this unpacked Pyodide, and use no CDN"
    add("--pyodide", metavar="DIR", type=expanded, help=words)
    return parser


def _teachers_course(folder: Path) -> Course:
    folder = folder.resolve()
    course = Course.around(folder) if folder.is_dir() else None
    if course is None or not is_teachers(course):
        raise InputError(
            f"{folder} is not a teacher's copy of the course. Make one with `chicago-teach copy "
            "DIR --teacher`, and go into it."
        )
    return course


def _new(options: argparse.Namespace) -> None:
    entry = new_lesson(_teachers_course(Path()), options.slug, options.like)
    print(f"Lesson {entry.number} is in {short_name(entry.folder)}.")
    print(f"Edit its {entry.source.name}. Then run `chicago-teach check`, and `build`.")


def _check(options: argparse.Namespace) -> int:
    folder = options.folder
    if not folder.exists() and len(folder.parts) == 1 and Course.around(Path.cwd()):
        folder = Course.here().find(folder.name).folder  # A lesson's number or slug.
    course = _teachers_course(folder)
    named = [entry for entry in course.own if entry.folder == folder.resolve()]
    flaws, not_run = _report(checks.flaws_in_folders(course)), 0
    for entry in named or course.own:
        run = bool(named or options.all) or not is_packaged(course, entry)
        flaws += (found := _report(checks.flaws_in_lesson(course, entry, run=run)))
        not_run += not run
        if run and not found:
            print(f"{short_name(entry.folder)}: fine.", flush=True)
        if not found:
            _report(checks.lengths(entry))
    if not_run:
        print(f"The notebooks of {counted(not_run, 'unchanged lesson')} were not run.")
    warnings = _report(checks.warnings(course, named or course.own))
    problems = counted(flaws, "problem") if flaws else "no problems"
    print(f"Found {problems}" + (f", and {counted(warnings, 'warning')}." if warnings else "."))
    return min(flaws, 1)


def _report(lines: Iterable[str]) -> int:
    """Print each line as it comes, and count them."""
    count = 0
    for line in lines:
        print(line, flush=True)
        count += 1
    return count


def _build(options: argparse.Namespace) -> None:
    course = _teachers_course(options.folder)
    _report(checks.warnings(course, course.own))
    if not _report(build(course)):
        print("The notebooks are up to date.")
    changed = (entry for entry in course.own if not is_packaged(course, entry))
    flaws = [flaw for entry in changed for flaw in checks.flaws_in_lesson(course, entry, run=False)]
    _report(f"Warning: {flaw}" for flaw in (*checks.flaws_in_folders(course), *flaws))


def _course_folder(options: argparse.Namespace) -> Path:
    here = Course.here().root
    usual = here if (here / MANIFEST).exists() else expanded(DEFAULT_FOLDER)
    return Path(options.folder or usual).absolute()


def _hand_out(options: argparse.Namespace) -> None:
    """From inside a teacher's course, students get that course."""
    course, folder = Course.here(), _course_folder(options)
    is_adapted = course.root not in (materials(), folder.resolve()) and not options.teacher
    _copy(options, course if is_adapted else None)


def _copy(options: argparse.Namespace, adapted: Course | None = None) -> Path:
    folder = _course_folder(options)
    if adapted:
        print(f"Copying the course in {adapted.root}, for students.")
        _report(checks.warnings(adapted, adapted.own))
        copied = copy_for_students(adapted, folder)
    else:
        copied = copy_course(folder, teacher=options.teacher)
    print(f"The course is in {folder} ({counted(len(copied.written), 'file')} copied).")
    # In a teacher's course, it is `build` that writes the notebooks.
    is_built_here = is_teachers(Course(folder))
    for name in (n for n in copied.kept if not (is_built_here and n.startswith("notebooks/"))):
        print(f"Kept your changed {name}. Move it out of the course if you want a fresh copy.")
    if options.apps:
        write_pages(Course(folder))
    return folder


def _print(options: argparse.Namespace) -> None:
    from chicago_teach.publish.printables import write_printables
    from chicago_teach.publish.printables.versions import Order

    order = Order(options.versions, options.quiz or [None], options.questions, options.seed)
    index, *pages = write_printables(Course.here(), options.folder.absolute(), order)
    print(f"Wrote {counted(len(pages), 'page')}. Open {index} in a browser to print them.")


def _open(options: argparse.Namespace) -> None:
    if options.share is not None:
        return _share(options)
    if options.pyodide:
        raise InputError("--pyodide is for students' browsers, so it goes with --teacher --share.")
    return _run_jupyterlab(options, _copy(options))


def _share(options: argparse.Namespace) -> None:
    from chicago_teach.publish.sharing import sharing
    from chicago_teach.publish.sharing.address import Address

    if not options.teacher:
        raise InputError("--share serves a teacher's class. Add --teacher.")
    require_site_extra("--share gives students the course as a site, which")
    address, folder = Address.read(options.share), _copy(options)
    with sharing(Course(folder), address, options.pyodide, lambda line: print(line, flush=True)):
        _run_jupyterlab(options, folder)


def _run_jupyterlab(options: argparse.Namespace, folder: Path) -> None:
    # Students are shown only the notebooks, so the solutions next door stay out of view.
    root = folder if options.teacher else folder / "notebooks"
    page = TEACHERS_PAGE if options.teacher else START_PAGE
    settings = [f"--ServerApp.root_dir={root}", "--ServerApp.ip=127.0.0.1"]
    settings.append(f"--LabApp.default_url=/lab/tree/{page}")
    if options.no_browser:
        settings.append("--no-browser")
    if options.port is not None:
        settings.append(f"--port={options.port}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")  # As in a container, where Jupyter would otherwise refuse.
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(settings)
    drop_open_requests()


def _play(options: argparse.Namespace) -> None:
    page = find_page(Course(_course_folder(options)), options.app, options.lesson)
    if options.port is not None:
        require_free(options.port)
    folder = _copy(options)
    sys.stdout.flush()
    serve(folder, page, port=options.port, open_browser=not options.no_browser)


def _link(options: argparse.Namespace) -> None:
    wanted = options.repository, options.lesson, options.ref, options.app
    link = binder_link(*wanted, dashboard=options.dashboard)
    print(link, flush=True)
    print(f"\n{advice(link)}", file=sys.stderr)  # So that a pipe gets only the link.


def _site(options: argparse.Namespace) -> None:
    folder = options.folder.absolute()
    _report(build_site(Course.here(), folder, options.pyodide))
    print(f"The site is in {folder}. Put that folder on any web host.")
