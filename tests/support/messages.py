"""The sentences that Babel finds in the source, each with its plural or else a blank."""

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from tests.support.process import ROOT

SOURCE = dict(
    (message, "") if isinstance(message, str) else message[:2]
    for package in ("bot", "cogs", "hitblow")
    for _, _, message, *_ in extract_from_dir(
        ROOT / package, keywords=DEFAULT_KEYWORDS | {"plural": (1, 2)}
    )
)
