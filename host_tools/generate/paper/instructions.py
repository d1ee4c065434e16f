"""The words on the templates."""

from host_tools.generate.paper import turntable
from host_tools.generate.paper.box import Box

RULER = (
    "<b>Measure this first:</b> 100 mm above, 4 inches below. If it is off, print again at "
    "100% (“actual size”), on A4 or Letter."
)
SCREEN = (
    "<b>Screen.</b> Cut out the window. Tape the screen behind it, with its whole picture showing. "
    "The hood goes on the front."
)
MOUTH = "<b>Hood.</b> Cut out this opening. The hood goes behind it, inside the box."
PLATE = (
    "<b>Screen plate.</b> Cut it from stiff card. Glue the hood's short tabs round its window, and "
    "tape the screen behind, with its whole picture showing."
)
DICE = {
    "matrix": (
        "<b>Dice.</b> Cut out the long window. Behind it go tracing paper, a strip of card down "
        "each edge as a spacer, and the matrix on its dotted outline, with DIN at the top."
    ),
    "pips": (
        "<b>Dice,</b> seen from the front. Drill each cross to grip your pixels; try a scrap "
        "first. Push them in from behind, in the order of the numbers. Pixel 1 is the DIN end. "
        "Paint each rounded square black."
    ),
    "tower": (
        "<b>Dice.</b> Cut out each window. Behind it go tracing paper, the light grid if you make "
        "one, and the panel on its dotted outline."
    ),
}
ACTIONS = (
    "<b>Buttons.</b> PEEK is blue, ROLL white, CALL green and PASS red. The number in a hole is "
    "its diameter in mm. Check each against your own button."
)
HOOD = (
    "<b>Hood.</b> Cut both halves from thin black card and fold each down its middle. Glue each "
    "long tab to the other half, to make a funnel. Fold the short tabs outwards and glue them "
    "round the screen's window, with TOP upwards. Tape over any gap at the corners."
)
DIAL = (
    "<b>Seat dial.</b> Glue the ring on the dotted circles, with its wires through the middle. "
    "Glue the dial on a jar lid, to keep it above a spill. It stays still when the tower turns. "
    "If seat 1 lights in the wrong place, the self-test moves it."
)
GRID = (
    "<b>Light grid,</b> if you want square pixels: one set for each die, in thin black card. "
    "Snip each slot, turn nine strips upside down, and cross them with the other nine."
)
TURNTABLE = f"""
<b>1.</b> Cut a {turntable.HOLE} mm hole in the middle of the plate and of the stand.

<b>2.</b> Under each corner of the plate, and the middle of each side, glue two pads and stick a
rubber foot.

<b>3.</b> Roll the tube to fit, and glue it in the stand. Put it through the plate, and glue the
washer on its end. <b>Keep glue off the plate.</b>

<b>4.</b> Glue the tab on top of the stand, half over its edge: that is the front. Glue the stop's
four layers on the opposite corner of the plate, 5 mm clear of the stand.

<b>5.</b> Glue four corks upright on the stand, just inside its edge. They are its handles.

Use no grease: friction holds it still when a KEEP is pressed.
""".split("\n\n")

# Paragraphs are parted by a blank line.
_HOW_TO = """
<b>Nobody has built one from these pages yet.</b> Hold your own parts against them before you cut.
The case comes last: first get the tower working on your bench, as wiring.md describes.

<b>You need</b> stiff card or 3 mm plywood, thin black card, {extras}glue, tape, a knife or saw, a
drill or punch, eight rubber feet, four corks, and {kilos:g} kg of {ballast} in two strong bags.

<b>Cut these,</b> in mm. All but the face are plain shapes.<br/>
• Face: {box.width:.0f} x {box.height:.0f}, from pages 2 to 4<br/>
• Back: {box.width:.0f} x {box.height:.0f}<br/>
• Two sides: {box.depth:.0f} x {box.height:.0f}<br/>
• Roof: {box.width:.0f} x {box.depth:.0f}<br/>
• Plate: {size} x {size}<br/>
• Stand: a circle {size} across, two layers if it is card

<b>1. Face.</b> Trim pages 2 to 4 at their dotted ends, and tape A to A and B to B. Glue the strip
on your board: it is the label too. Cut the holes.

<b>2. Parts.</b> Make the hood (pages 5 and 6). {hood} Fit the dice and the screen. Undo the
nine buttons' wires, and pass them through their holes from the front.

<b>3. Box.</b> Make the turntable (page 7). Glue the sides behind the face, flush with its edges,
and the roof between them. Glue the box on the middle of the stand, facing the tab.

<b>4. Wires.</b> Pass {leads} under the plate and up the tube. Inside, leave 10 cm loose to twist,
then tape it to a side. Fix the circuit inside the right side, {circuit:.0f} mm up: clear of spills,
and near the screen. Join every wire again.

<b>5. Back.</b> Put a bag on each side of the tube, clear of the buttons' tags. Hinge the back with
tape, so that you can reach the board. Run the self-test.

{dial}<b>Turn it by a cork, and lift it by its plate.</b> A push near the top of the box can tip it
before it turns. It stops just under half a turn each way, so no lead can wind up. By estimate, you
would have to press the top KEEP {margin:.1f} times as hard as usual to move it.
"""
_DIAL = """<b>6. Dial.</b> Make the seat dial (page 8). Give it 60 cm of wire outside the box, and
put it where everyone can see it.

"""
_LEADS = {
    "matrix": "the supply's lead",
    "pips": "a USB lead and the ring's three wires",
    "tower": "the supply's lead and the ring's three wires",
}
_EXTRAS = {
    "matrix": "tracing paper, ",
    "pips": "a jar lid, ",
    "tower": "tracing paper, a jar lid, ",
}


def paragraphs(build: str, box: Box) -> list[str]:
    has_ring = build != "matrix"
    return _HOW_TO.format(
        box=box,
        extras=_EXTRAS[build],
        kilos=turntable.BAG_GRAMS / 1000,
        ballast="steel nuts or coins" if has_ring else "dry sand",
        size=turntable.SIZE,
        hood="Tape its mouth behind the opening in the face." if box.hood_is_inside else "",
        circuit=round(box.height / 2, -1),
        margin=min(box.limits) / box.facts["keep_force"],
        leads=_LEADS[build],
        dial=_DIAL * has_ring,
    ).split("\n\n")
