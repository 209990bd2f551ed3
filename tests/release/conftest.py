import pytest

from release import RELEASES

assert RELEASES, "without a release's folder, every test here would be skipped"


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of one release. A test that takes it runs once for each."""
    return request.param
