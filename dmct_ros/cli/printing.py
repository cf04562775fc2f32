"""Tables that read well in a terminal and paste into Markdown."""

import json


def markdown_table(rows: list[dict], decimals: int = 1) -> str:
    """The first row's keys are the header."""
    from dmct_ros.support.tables import cell

    cells = [list(rows[0]), *([cell(value, decimals) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) or 1 for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def print_tables(tables: dict[str, list[dict]], as_json: bool, decimals: int = 1) -> None:
    if as_json:
        print(json.dumps(tables, indent=2))
    else:
        print(
            "\n\n".join(
                f"{title}\n\n{markdown_table(rows, decimals)}"
                for title, rows in tables.items()
                if rows
            )
        )
