"""For reading the files that users write, and for reporting their faults in any language."""

from voice_host.system.messages import tr, translated
from voice_host.system.userfiles import Node, decode, parse_yaml, read_bytes, read_yaml

__all__ = ["Node", "decode", "parse_yaml", "read_bytes", "read_yaml", "tr", "translated"]
