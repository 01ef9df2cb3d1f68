"""What the executables of a download run."""

import multiprocessing

from frog.cli import bundled

bundled.open_missing_streams()
# A worker process is this same program. It does its work in here, and goes no further.
multiprocessing.freeze_support()
bundled.main()
