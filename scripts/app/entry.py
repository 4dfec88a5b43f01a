"""Where the built app starts."""

import os

from facilitator.launcher import main

# On Linux a browser would inherit the app's own libraries, and may not start with them.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the app's own processes set it afresh
main()
