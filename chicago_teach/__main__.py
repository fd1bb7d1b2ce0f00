"""`python -m chicago_teach`, for computers where the `chicago-teach` command is not on the path."""

import sys

from chicago_teach.cli import main

if __name__ == "__main__":
    sys.exit(main())
