"""Puts the application's folders on the import path, as `streamlit run` does, and starts it."""

import sys
from pathlib import Path


def main() -> None:
    # Installed, the folders sit in `_app`, so that names like `db` are not claimed for all of
    # Python. Processes that multiprocessing spawns inherit the path.
    package = Path(__file__).parent
    installed = package / "_app"
    sys.path.insert(0, str(installed if installed.is_dir() else package.parent))

    from cli.main import run

    run()


if __name__ == "__main__":
    main()
