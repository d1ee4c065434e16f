"""The simulator's page, on a real board. `firmware/live.py` is the other end of the cable."""
