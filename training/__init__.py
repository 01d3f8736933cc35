"""Makes the weights in ``barbu/bots/tricks/weights``. Run ``python -m training --help``."""
