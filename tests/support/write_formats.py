"""Copy the formats of numbers and lists from Babel: python -m tests.support.write_formats."""

import json

from hitblow.text.formats import EXTRACTS, extract_of
from hitblow.text.language import LANGUAGES

if __name__ == "__main__":
    extracts = {code: extract_of(code) for code in LANGUAGES}
    text = json.dumps(extracts, ensure_ascii=False, indent=2, sort_keys=True)
    EXTRACTS.write_text(text + "\n", "utf-8")
