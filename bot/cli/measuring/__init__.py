"""The work of ``saywell noise``, ``agreement`` and ``calibrate``."""
