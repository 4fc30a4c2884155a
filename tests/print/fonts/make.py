"""Makes the project's own test fonts beside it, with fontTools and Pillow."""

import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

HERE = Path(__file__).parent
# In the Private Use Area, so that no font of the system's can stand in.
OWN = 0x10F000


def square(side):
    pen = TTGlyphPen(None)
    if side:
        pen.moveTo((0, 0))
        for corner in [(0, side), (side, side), (side, 0)]:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def font(family, characters, sides, advance=1000, **os2):
    """`sides` has each glyph's name and the side of its square."""
    builder, sides = FontBuilder(1000, isTTF=True), {".notdef": 0, **sides}
    builder.setupGlyphOrder(list(sides))
    builder.setupCharacterMap(characters)
    builder.setupGlyf({name: square(side) for name, side in sides.items()})
    builder.setupHorizontalMetrics({name: (advance, 0) for name in sides})
    builder.font.recalcBBoxes = False
    builder.setupMaxp()
    builder.font["maxp"].recalc(builder.font)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(**{"fsType": 0, "xAvgCharWidth": 1000, **os2})
    builder.setupPost()
    return builder


def coloured(family, names, **sides):
    return font(family, dict(enumerate(names, OWN)), {**dict.fromkeys(names, 0), **sides})


layers = coloured("Layers", ["flat", "shaded"], large=800, small=400)
layers.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
stops = {"ColorStop": [(0, 0), (1, 1)]}
gradient = {"Format": 4, "ColorLine": stops, "x0": 0, "y0": 0, "x1": 800, "y1": 0, "x2": 0, "y2": 800}
faint = {"Format": 10, "Glyph": "small", "Paint": {"Format": 2, "PaletteIndex": 1, "Alpha": 0.5}}
shaded = [{"Format": 10, "Glyph": "large", "Paint": gradient}, {"Format": 14, "dx": 100, "dy": 200, "Paint": faint}]
layers.setupCOLR({"flat": [("large", 0), ("small", 0xFFFF)], "shaded": {"Format": 1, "Layers": shaded}})
layers.save(HERE / "layers.ttf")

apple = coloured("Borrowing", ["own", "same", "mirrored", "ring", "photo"])
flag, png = Image.new("RGB", (8, 8), "red"), io.BytesIO()
flag.paste("blue", (4, 0, 8, 8))
flag.save(png, "png")
strike = Strike(ppem=8)
for name, kind, data in [
    ("own", "png ", png.getvalue()),
    ("same", "dupe", "own"),
    ("mirrored", "flip", "same"),
    ("ring", "dupe", "ring"),
    ("photo", "jpg ", b"\xff\xd8"),
]:
    source = {"referenceGlyphName" if isinstance(data, str) else "imageData": data}
    strike.glyphs[name] = Glyph(glyphName=name, graphicType=kind, **source)
apple.font["sbix"] = newTable("sbix")
apple.font["sbix"].strikes = {8: strike}
apple.save(HERE / "borrowing.ttf")

regions = TTCollection()
for family, pages in [("First", 1 << 17), ("Second", 1 << 18), ("Third KR", 15 << 17)]:
    characters = dict.fromkeys(map(ord, "直あ한"), "box")
    regions.fonts.append(font(family, characters, {"box": 800}, ulCodePageRange1=pages).font)
regions.save(HERE / "regions.ttc")

font("Restricted", {OWN: "box"}, {"box": 800}, fsType=2).save(HERE / "restricted.ttf")
for name, advance in [("wide", 20000), ("absurd", 65535)]:
    font(name, dict.fromkeys(range(32, 127), "box"), {"box": 800}, advance).save(HERE / f"{name}.ttf")
