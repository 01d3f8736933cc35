import ast
from pathlib import Path

import barbu


def test_no_field_hides_a_name_that_its_class_annotates_with():
    """From Python 3.14 on, annotations are read after the class is built, and would find the field."""
    hidden = []
    for path in Path(barbu.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
                used = {
                    each.id for field in fields for each in ast.walk(field.annotation) if isinstance(each, ast.Name)
                }
                hidden += [f"{node.name}.{field.target.id}" for field in fields if field.target.id in used]
    assert hidden == []
