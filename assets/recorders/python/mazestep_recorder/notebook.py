"""The code cells of a Jupyter notebook, as plain Python."""

from __future__ import annotations

import json
import re

# Only Jupyter understands `%magic` and `!command`.
MAGIC_LINE = re.compile(r"^([ \t]*)(?=[%!][A-Za-z%])", re.MULTILINE)
TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
# Such a cell is in another language, or is not run.
OTHER_CELL = re.compile(r"\s*%%(?!time|capture)")


def cells(notebook: bytes, path: str) -> list[tuple[bytes, str]]:
    """Each cell's code and its name. They count from 1, as Jupyter does when it runs them all."""
    try:
        all_cells = json.loads(notebook)["cells"]
        texts = ["".join(each["source"]) for each in all_cells if each["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} is not a Jupyter notebook ({error})") from None
    return [
        (_plain(text).encode(errors="replace"), f"{path}, cell {number}")
        for number, text in enumerate(filter(str.strip, texts), 1)
        if not OTHER_CELL.match(text)
    ]


def _plain(text: str) -> str:
    return MAGIC_LINE.sub(r"\1pass  # ", TIMED.sub(r"\1", text))
