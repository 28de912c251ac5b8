"""`python -m bot` is the `hitblow` command, for a checkout that is not installed."""

import sys

from bot.cli import main

sys.exit(main())
