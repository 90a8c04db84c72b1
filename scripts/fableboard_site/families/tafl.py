"""The tafl games' kit and study."""

from fableboard_site.bench.contests import ladder
from fableboard_site.bench.first_release import against_first_release
from fableboard_site.paper.kit import board_kit

print_kit = board_kit
STUDIES = {
    "strength-tafl": ladder("The tafl opponents, on the 9×9 board", "tablut"),
    "progress-tafl": against_first_release("Tafl", {"brandubh": 20, "tablut": 20}),
}
