"""Written by `make train ARGS=calibrate`. The page runs this on MicroPython.

The log-odds of a win: a constant, and the weights of the log-odds of the samples played, of those
solved, and of each ten cards unseen.
"""

CALIBRATIONS: dict[str, tuple[float, ...]] = {
    "aces-up": (0.029, 1.409, -0.181, 0.063),
    "canfield-1": (0.012, 1.097, -0.074, 0.145),
    "canfield-3": (0.004, 1.027, -0.028, 0.013),
    "double-klondike-1": (0.059, 0.394, -0.367, 0.046),
    "double-klondike-3": (-0.018, 0.773, 0.109, 0.159),
    "easthaven": (0.005, 0.984, -0.029, -0.013),
    "forty-and-eight": (0.035, 1.177, -0.216, -0.029),
    "forty-thieves": (0.003, 1.189, -0.016, 0.197),
    "gaps": (-0.001, 0.675, 0.007, 0.141),
    "golf": (-0.067, 0.216, 0.809, 0.763),
    "golf-wrap": (-0.22, 0.194, 0.748, 0.752),
    "gypsy": (0.007, 1.197, -0.044, 0.034),
    "josephine": (-0.002, 1.013, 0.012, 0.114),
    "klondike-1": (0.001, 1.027, -0.005, 0.018),
    "klondike-1-passes": (-0.004, 1.047, 0.025, 0.056),
    "klondike-3": (-0.0, 0.994, 0.002, 0.091),
    "klondike-3-passes": (0.01, 1.157, -0.06, -0.046),
    "osmosis-1": (-0.01, 0.06, 0.86, -0.041),
    "osmosis-3": (0.002, -0.013, 1.12, 0.019),
    "pairs": (0.009, 0.99, -0.057, 0.049),
    "pyramid-1": (-0.012, 0.074, 0.886, 0.422),
    "pyramid-3": (0.027, -0.168, 1.186, 0.679),
    "russian": (-0.194, 0.682, 0.59, 0.445),
    "shuffles": (-0.0, 0.765, 0.001, -0.155),
    "spider-1": (-0.011, 1.206, 0.068, 0.259),
    "spider-2": (0.01, 1.094, -0.061, 0.02),
    "spider-4": (0.009, 1.052, -0.055, 0.066),
    "spiderette": (0.012, 0.97, -0.072, -0.052),
    "tripeaks": (-0.006, 0.035, 0.865, -0.008),
    "waiting": (0.018, 0.784, -0.113, 0.379),
    "wasp": (-0.019, 1.017, 0.117, 0.695),
    "whitehead": (0.009, 0.955, -0.054, 0.074),
    "yukon": (-0.009, 1.053, 0.057, 0.198),
}
