"""The kit and studies of Go and Stones."""

from fableboard_site.bench.contests import ladder
from fableboard_site.families.go import fit, full_board, gnu_go
from fableboard_site.paper.kit import standard_kit

ALSO_TIMED = [("go", {"size": 13}), ("go", {"size": 19})]
_LADDER = ladder("The Go opponents, on the 9×9 board", "go")
STUDIES = {
    "strength-go": _LADDER._replace(sample=lambda: gnu_go.sample({}, ["easy", "medium", "hard"])),
    "strength-go-19": full_board.STUDY,
    "strength-gnu-go": gnu_go.study(9, 40, target=65),
    "strength-gnu-go-13": gnu_go.study(13, 8),
}


print_kit, tune = standard_kit, fit.tune
