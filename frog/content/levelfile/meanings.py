"""What each field means, from the docstring under it. pydantic would read them all at every start."""

import ast
import inspect
from functools import cache
from itertools import pairwise

from frog.content.levelfile.fields import Section


@cache
def meanings(model: type) -> dict[str, str]:
    if model is Section:
        return {}
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    found = dict(meanings(model.__mro__[1]))
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                found[field] = inspect.cleandoc(text)
    return found
