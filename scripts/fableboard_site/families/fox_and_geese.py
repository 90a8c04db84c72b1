"""The kit and study of Fox and Geese."""

from fableboard_site.bench.contests import ladder
from fableboard_site.paper.kit import board_kit

print_kit = board_kit
STUDIES = {"strength-fox-and-geese": ladder("The Fox and Geese opponents", "fox-and-geese", games=30)}
