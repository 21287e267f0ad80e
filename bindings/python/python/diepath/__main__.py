"""The `diepath` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command runs outside the interpreter, whose own handler would leave Ctrl-C waiting.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["diepath", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
