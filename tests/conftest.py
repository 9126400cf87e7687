import pytest
from hypothesis import HealthCheck, settings

import shx_core as shx
from shx_core.packs.library import built_in_names

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=built_in_names())
def pack(request):
    return shx.load_pack(request.param)
