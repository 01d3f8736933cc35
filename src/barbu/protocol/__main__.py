"""Prints the protocol's JSON Schema."""

import json

from barbu.protocol.codec import schema

print(json.dumps(schema(), indent=1))
