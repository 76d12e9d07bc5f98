"""Many games that move in step, for self-play.

>>> envs = VectorEnv(1024, seed=0)
>>> observations, masks = envs.reset()
>>> observations, masks, rewards, done = envs.step(envs.sample())
>>> observations.shape
(1024, 6, 7, 2)
"""

from ._native import VectorEnv

__all__ = ["VectorEnv"]
