"""The themes that a marble level can name."""

from frog.content.old_themes import frost, pond, swamp, temple

THEMES = {"pond": pond.THEME, "temple": temple.THEME, "swamp": swamp.THEME, "frost": frost.THEME}
