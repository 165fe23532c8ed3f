"""No module imports itself by way of others, even inside a function.

import-linter's `acyclic_siblings` would miss a cycle through a package's `__init__`.
"""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_cycle():
    graph = grimp.build_graph("speakable", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()  # its CycleError names the modules
