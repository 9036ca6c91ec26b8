"""The Galaxy tool around `omap.interpret`."""
