"""The peer of bench.js termhood: prints the terms that pyate finds in a folder of English text, best first."""

import sys
from pathlib import Path

from pyate import combo_basic

texts = [path.read_text(encoding="utf-8") for path in sorted(Path(sys.argv[1]).rglob("*.txt"))]
# As one text, which pyate ranks as a whole. Without single words it would miss half of what the lists hold.
scores = combo_basic("\n\n".join(texts), have_single_word=True)
print("\n".join(term.replace("\n", " ") for term in scores.sort_values(ascending=False, kind="stable").index))
