import os
import signal
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings

# `script/test` fetches the models first, so no test has any business on the network.
os.environ["HF_HUB_OFFLINE"] = "1"
# Rendered speech and priors stay out of the user's own cache.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache/user")
# A shell's background job ignores Ctrl-C, and so would the hosts that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    phases=[Phase.explicit, Phase.generate],  # a smaller seed is no simpler a game
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
