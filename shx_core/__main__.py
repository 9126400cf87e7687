import sys

from shx_core.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
