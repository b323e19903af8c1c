import signal
import subprocess
import sys

TERMINATED_AS_IT_STARTS = """
import contextlib, os, signal, sys
from verbarium.cli import main

os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), signal.SIGTERM))
with contextlib.suppress(SystemExit):
    main(["--help"])
if not (worker := os.fork()):
    os._exit(0)
sys.exit(-os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1]))
"""


def test_a_forked_worker_that_is_terminated_as_it_starts_does_end():
    assert (
        subprocess.run([sys.executable, "-c", TERMINATED_AS_IT_STARTS], capture_output=True).returncode
        == signal.SIGTERM
    )
