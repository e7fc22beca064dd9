"""Trains MaskablePPO briefly on one board, and then on a batch: `pip install sb3-contrib`."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from minesweeper.env import MinesweeperVectorEnv

BOARD: dict[str, Any] = {"width": 5, "height": 5, "mines": 3}
STEPS = 1024
Array = NDArray[Any]


class Boards(VecEnv):  # type: ignore[misc]
    """A batch behind Stable-Baselines3's interface, which is not Gymnasium's."""

    def __init__(self, count: int, **board: Any) -> None:
        self.envs = MinesweeperVectorEnv(count, autoreset_mode="SameStep", **board)
        super().__init__(count, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> Array:
        cells, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        return cells

    def step_async(self, actions: Array) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        cells, rewards, terminated, truncated, info = self.envs.step(self.actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in ended]
        for index in np.flatnonzero(ended):
            infos[index] = {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": truncated[index] and not terminated[index],
                "is_success": info["final_info"]["is_success"][index],
            }
        return cells, rewards, ended, infos

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        answers = getattr(self.envs, method_name)(*args, **kwargs)
        return [answers[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self.envs.close()


def train(name: str, env: Any) -> None:
    model = MaskablePPO("MlpPolicy", env, n_steps=64, seed=0).learn(STEPS)
    wins = model.ep_success_buffer
    print(f"{name}: {model.num_timesteps} steps, won {sum(wins)} of the last {len(wins)} episodes")


if __name__ == "__main__":
    train("one board", gymnasium.make("minesweeper:Minesweeper-v0", **BOARD))
    train("a batch", VecMonitor(Boards(8, **BOARD)))
