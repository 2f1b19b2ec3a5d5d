"""In a real notebook kernel, which has no ipywidgets."""

import pytest
from jupyter_client import KernelManager
from support import PATIENCE


@pytest.fixture
def cell():
    """Runs code, and returns all that the notebook would show."""
    manager = KernelManager(transport="ipc")
    manager.start_kernel()
    client = manager.client()
    client.start_channels()
    client.wait_for_ready(PATIENCE)

    def run(code):
        shown = []
        reply = client.execute_interactive(
            code, timeout=PATIENCE, output_hook=lambda message: shown.append(message["content"])
        )
        assert reply["content"]["status"] == "ok", shown
        return "".join(str(content.get("text") or content.get("data") or "") for content in shown)

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_board_is_drawn_and_a_cluster_shows_its_progress(cell):
    assert "<svg" in cell("import queens_rs\nqueens_rs.solve(8)")
    shown = cell("from queens_rs.dask import count\ncount(14)")
    assert "15/15" in shown
    assert "365596" in shown
    assert "IProgress" not in shown
