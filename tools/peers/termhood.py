"""The peer of bench.js termhood: prints the terms that pyate finds in a folder of English text, best first."""

import sys
from pathlib import Path

from pyate import TermExtraction, combo_basic

# pyate 0.5.5 opens a general corpus that its wheel lacks, and that ComboBasic does not read.
TermExtraction.DEFAULT_GENERAL_DOMAINS["en", TermExtraction.config["DEFAULT_GENERAL_DOMAIN_SIZE"]] = []

texts = [path.read_text(encoding="utf-8") for path in sorted(Path(sys.argv[1]).rglob("*.txt"))]
# The lists hold single words too.
scores = combo_basic(texts, have_single_word=True)
print("\n".join(term.replace("\n", " ") for term in scores.sort_values(ascending=False, kind="stable").index))
