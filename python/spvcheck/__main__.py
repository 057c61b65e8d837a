"""`python -m spvcheck`."""

import sys

from spvcheck._cli import script

sys.exit(script())
