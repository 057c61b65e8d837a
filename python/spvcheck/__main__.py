"""`python -m spvcheck`."""

import sys

from spvcheck._cli import main

sys.exit(main())
