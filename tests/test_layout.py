from graphlib import TopologicalSorter
from typing import get_args

import grimp

from barbu.host.services import ROUTER
from barbu.protocol.requests import ClientMessage, Hello


def test_no_files_import_each_other_in_a_circle():
    """import-linter compares siblings, and so misses a circle through a package's ``__init__``."""
    graph = grimp.build_graph("barbu", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200


def test_every_request_has_a_service_that_answers_it():
    assert set(ROUTER.routes) == set(get_args(ClientMessage)) - {Hello}
