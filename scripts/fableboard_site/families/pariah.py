"""Pariah's kit and study."""

from fableboard_site.bench.contests import ladder
from fableboard_site.bench.first_release import against_first_release
from fableboard_site.paper.kit import standard_kit

STUDIES = {
    "strength-pariah": ladder("Pariah's opponents", "pariah"),
    "progress-pariah": against_first_release("Pariah", {"pariah": 40}),
}


print_kit = standard_kit
