"""A tower's backup. The site runs `contents`, `soundness` and `summary` on MicroPython."""
