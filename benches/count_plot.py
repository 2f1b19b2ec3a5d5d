"""Draw time against n for each counter, on a logarithmic scale."""

import math
from html import escape

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 420, 84, 110, 44, 48
COLOURS = ("#0b62c4", "#c2410c", "#4d7c0f", "#7e22ce")
MARKS = (
    ("1 s", 1),
    ("1 minute", 60),
    ("1 hour", 3600),
    ("1 day", 86_400),
    ("1 month", 2.63e6),
    ("1 year", 3.156e7),
)


def plot(seconds: dict[str, dict[int, float]], first_sampled: int) -> str:
    """Points from `first_sampled` on are estimates, and are drawn hollow."""
    sizes = sorted({n for times in seconds.values() for n in times})
    logs = [math.log10(time) for times in seconds.values() for time in times.values()]
    low, high = min(logs) - 0.3, max(logs) + 0.3

    def x(n: int) -> float:
        return round(
            LEFT + (n - sizes[0]) / max(sizes[-1] - sizes[0], 1) * (WIDTH - LEFT - RIGHT), 1
        )

    def y(time: float) -> float:
        return round(TOP + (high - math.log10(time)) / (high - low) * (HEIGHT - TOP - BOTTOM), 1)

    title = "Time to count on one core (hollow points are estimates)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">',
        f'<title>{title}</title><rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        f'<text x="{LEFT}" y="24" font-size="15">{title}</text>',
        f'<text x="{(LEFT + WIDTH - RIGHT) / 2}" y="{HEIGHT - 8}">n</text>',
    ]
    parts += [
        f'<text x="{x(n)}" y="{HEIGHT - BOTTOM + 18}" text-anchor="middle">{n}</text>'
        for n in sizes
    ]
    for label, time in MARKS:
        if low <= math.log10(time) <= high:
            parts.append(f'<path d="M{LEFT} {y(time)}H{WIDTH - RIGHT}" stroke="#ddd"/>')
            parts.append(f'<text x="{LEFT - 8}" y="{y(time) + 4}" text-anchor="end">{label}</text>')
    for index, (name, times) in enumerate(seconds.items()):
        colour, last = COLOURS[index % len(COLOURS)], max(times)
        points = " ".join(f"{x(n)},{y(time)}" for n, time in sorted(times.items()))
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        for n, time in times.items():
            fill = "white" if n >= first_sampled else colour
            parts.append(
                f'<circle cx="{x(n)}" cy="{y(time)}" r="4" fill="{fill}" stroke="{colour}" stroke-width="2"/>'
            )
        label_at = f'x="{x(last) - 8}" y="{y(times[last]) - 8}" text-anchor="end"'
        parts.append(f'<text {label_at} fill="{colour}">{escape(name)}</text>')
    return "\n".join([*parts, "</svg>\n"])
