"""Makes the weights in ``barbu/bots/weights``. Run ``python -m training --help``."""

import os

# Training keeps both cores busy with threads of its own, and a product must not depend on how it was shared out.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
