import sys

# Not a skip, which CI forbids. On Linux, scripts/test-wine runs it.
collect_ignore = [] if sys.platform == "win32" else ["test_windows_console.py"]
