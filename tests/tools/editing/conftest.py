import pytest

from frog.tools.editing.draft import Draft
from tests.scenario import adventure_fields, write_level


@pytest.fixture
def adventure(tmp_path):
    return lambda opening=None, **fields: Draft(write_level(tmp_path, adventure_fields(opening, **fields)))
