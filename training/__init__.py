"""Makes the weights in ``barbu/bots/weights``. Run ``python -m training --help``."""
