"""The server with the real system: networks, small disks, backups and a limit on threads.

It needs root, for network namespaces, a small file system and another user.
"""

import sys
import tempfile
from pathlib import Path

import hosting_network
import hosting_storage
import hosting_threads


def main(program: str) -> None:
    for trial in (*hosting_network.TRIALS, *hosting_storage.TRIALS, *hosting_threads.TRIALS):
        with tempfile.TemporaryDirectory() as folder:
            trial(program, Path(folder))
        print(f"hosting: {trial.__name__} passed", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
