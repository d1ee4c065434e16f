"""What the soak's crowd does besides play: it comes and goes, takes moves back and settles up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.mock.player import Player
    from host_tools.mock.seeded import Seeded

# Items of the menu, and the chance of each at any prompt of a match, in thousandths.
_IN_A_MATCH = (("Take back", 40), ("Stay", 10), ("Leave", 8), ("End", 2), ("Tab", 2), ("book", 1))
_BETWEEN_MATCHES = ("Tab", "Tab", "People", "People", "Season", "Why", "book", "book")


def _answer(hands: "Player", random: "Seeded", questions: int) -> None:
    """Go through whatever is asked, mostly with the answer after the harmless one."""
    for _ in range(questions):
        if ":" not in hands.wait() or hands.moment == "list: Menu":
            return
        for _ in range(random.choice((0, 1, 1, 1, 1, 2, 3)) * hands.moment.startswith("list")):
            hands.press("keep5")
        hands.press("call")


def interrupt(hands: "Player", random: "Seeded") -> bool:
    """Perhaps do one such thing at the prompt that is up. Returns whether it was done."""
    luck = random.below(1000)
    if hands.moment == "seating" and luck < 650:
        if luck >= 300:
            hands.press(random.choice(("keep1", "keep1", "keep3", "pass", "peek", "keep2")))
        elif not hands.menu("Go back"):
            hands.menu(random.choice(_BETWEEN_MATCHES))
        _answer(hands, random, 8)
        return True
    if hands.moment == "winner" and luck < 400:
        hands.press("call")
        _answer(hands, random, 6)
        return True
    for label, chance in _IN_A_MATCH:
        luck -= chance
        if luck < 0:
            hands.menu(label)
            _answer(hands, random, 4)
            return True
    return False
