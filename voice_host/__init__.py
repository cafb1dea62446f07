"""An offline voice host for table games."""

import os

# These libraries report to their makers unless this is set before they are imported. Here it is
# the first thing that any process of ours does, and any program that uses the API.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
