from collections.abc import Sequence

from ._stubs.arguments import *  # noqa: F403
from ._stubs.boards import *  # noqa: F403
from ._stubs.counting import *  # noqa: F403
from ._stubs.grading import *  # noqa: F403
from ._stubs.methods import *  # noqa: F403
from ._stubs.solving import *  # noqa: F403

VERSION: str

def run_command(arguments: Sequence[str]) -> int: ...
