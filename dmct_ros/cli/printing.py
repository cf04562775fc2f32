"""Tables that read well in a terminal and paste into Markdown."""


def markdown_table(header: list[str], rows: list[list]) -> str:
    cells = [
        header,
        *([f"{v:.1f}" if isinstance(v, float) else str(v) for v in row] for row in rows),
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
