#!/usr/bin/env python3
"""Makes fonts/*.ttf from fonts/*.otf. It needs fontTools (Debian: python3-fonttools).

The PDF library takes only TrueType outlines. They suit the window too: Gio draws
quadratic curves, and cuts an OpenType glyph into twice as many as these have.
"""
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

for source in (Path(__file__).parent.parent / "fonts").glob("*.otf"):
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=["calt", "ccmp", "kern", "locl", "mark"], notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    # The PDF library reads only the first plane, and the private use area has no text.
    subsetter.populate(unicodes=[c for c in font.getBestCmap() if c < 0xE000 or 0xF900 <= c < 0xFFFF])
    subsetter.subset(font)

    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=font["head"].unitsPerEm / 1000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    builder.setupMaxp()
    font.save(source.with_suffix(".ttf"))
