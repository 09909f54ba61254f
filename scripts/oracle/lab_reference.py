"""The lab's recipe in PyTorch, which the C++ is tested against. Usage: lab_reference.py [seeds]"""
import math
import sys

import torch
import torch.nn.functional as F
from torch import Tensor

D, HEADS, HEAD, THETA, TRAIN_LEN, SCALE = 32, 2, 16, 100.0, 32, 4
RECALL, MARKER, BLANK, UNSCORED = 4, 8, 10, -1  # tags: 0-3 assign, 4-7 recall, 8 marker
OFFSET, NEAR, FAR = 0, 1, 2
Model = dict[str, Tensor]


class Rng:
    """A 64-bit linear congruential generator, so that a port can draw the very same numbers."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def unit(self) -> float:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 40) / 2**24

    def below(self, n: int) -> int:
        return int(self.unit() * n)


def stream(rng: Rng, length: int) -> list[tuple[int, int, int, int]]:
    """One (tag, digit, answer, kind) per position."""
    needle, last = rng.below(4), [0, 1, 2, 3]
    items = [(key, rng.below(10), UNSCORED, UNSCORED) for key in range(4)]
    for t in range(4, length):
        roll = rng.below(4)
        if roll == 0:
            key = rng.below(4)
            kind = FAR if t - last[key] >= TRAIN_LEN else NEAR
            items.append((RECALL + key, BLANK, items[last[key]][1], kind))
        elif roll == 1 and items[t - 2][1] != BLANK:
            items.append((MARKER, BLANK, items[t - 2][1], OFFSET))
        else:
            key = (needle + 1 + rng.below(3)) % 4
            last[key] = t
            items.append((key, rng.below(10), UNSCORED, UNSCORED))
    return items


def streams(seed: int, count: int, length: int) -> Tensor:
    rng = Rng(seed)
    return torch.tensor([stream(rng, length) for _ in range(count)])


def init(seed: int, scheme: str, layers: int) -> Model:
    rng, bound = Rng(seed), D**-0.5
    shapes = [("tag", 9, D, 1.0), ("digit", 11, D, 1.0), ("out", D, 10, bound)]
    shapes += [(f"{w}{layer}", D, D, bound) for layer in range(layers) for w in "qkvo"]
    shapes += [("pos", SCALE * TRAIN_LEN, D, 1.0)] * (scheme == "learned")
    return {name: torch.tensor([[(2 * rng.unit() - 1) * a for _ in range(cols)] for _ in range(rows)],
                               requires_grad=True) for name, rows, cols, a in shapes}


def rope(x: Tensor, scheme: str) -> Tensor:
    """Rotate pair i, elements (i, i + 8) of each head, by position * freq[i]."""
    i = torch.arange(HEAD // 2)
    base = THETA * {"rope+ntk": SCALE ** (HEAD / (HEAD - 2)), "rope+abf": 10}.get(scheme, 1)
    freq, gain = base ** (-2 * i / HEAD), 1.0
    if scheme == "rope+linear":
        freq = freq / SCALE
    if scheme == "rope+yarn":
        ramp = (i / 3).clamp(max=1)  # beta_fast = 32 and beta_slow = 1 give low = 0 and high = 3
        freq, gain = freq * (1 - ramp + ramp / SCALE), 1 + 0.1 * math.log(SCALE)
    angle = torch.arange(x.shape[-2])[:, None] * freq
    cos, sin, (a, b) = gain * angle.cos(), gain * angle.sin(), x.chunk(2, -1)
    return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)


def forward(model: Model, batch: Tensor, scheme: str) -> Tensor:
    t = torch.arange(batch.shape[1])
    x = F.embedding(batch[..., 0], model["tag"]) + F.embedding(batch[..., 1], model["digit"])
    if scheme == "learned":
        x = x + model["pos"][t]
    if scheme == "sinusoidal":
        angle = t[:, None] * THETA ** (-2 * torch.arange(D // 2) / D)
        x = x + torch.stack([angle.sin(), angle.cos()], -1).flatten(1)
    distance, slopes = t[:, None] - t, torch.tensor([0.5, 0.25]) * (scheme == "alibi")
    bias = (-slopes[:, None, None] * distance).masked_fill(distance < 0, -math.inf)
    for layer in range(sum(name[0] == "q" for name in model)):
        q, k, v = ((x @ model[f"{w}{layer}"]).unflatten(-1, (HEADS, HEAD)).transpose(1, 2) for w in "qkv")
        if scheme.startswith("rope"):
            q, k = rope(q, scheme), rope(k, scheme)
        mixed = (q @ k.mT / math.sqrt(HEAD) + bias).softmax(-1) @ v
        x = x + mixed.transpose(1, 2).flatten(2) @ model[f"o{layer}"]
    return x @ model["out"]


def train(model: Model, data: Tensor, scheme: str, batch_size: int, rate: float) -> list[float]:
    batches, losses = data.split(batch_size), []
    adam = torch.optim.Adam(model.values(), betas=(0.9, 0.99), eps=1e-8, fused=True)
    for step, batch in enumerate(batches):
        adam.param_groups[0]["lr"] = rate * min((step + 1) / (0.05 * len(batches)), 1) * (1 - step / len(batches))
        loss = F.cross_entropy(forward(model, batch, scheme).mT, batch[..., 2], ignore_index=UNSCORED)
        adam.zero_grad()
        loss.backward()
        adam.step()
        losses.append(loss.item())
    return losses


@torch.no_grad()
def score(model: Model, short: Tensor, long: Tensor, scheme: str) -> list[float]:
    """Accuracy in %: offset and near at 1x; offset, near and far at 4x (positions 32-127 only)."""
    result = []
    for data, start, kinds in (short, 0, (OFFSET, NEAR)), (long, TRAIN_LEN, (OFFSET, NEAR, FAR)):
        right = (forward(model, data, scheme).argmax(-1) == data[..., 2])[:, start:].float()
        result += [100 * right[data[:, start:, 3] == kind].mean().item() for kind in kinds]
    return result


def main(seeds: int) -> None:
    torch.set_num_threads(1)
    tests = streams(3000, 128, TRAIN_LEN), streams(3000, 32, SCALE * TRAIN_LEN)
    extensions = ["rope+linear", "rope+ntk", "rope+yarn", "rope+abf"]
    table: dict[str, list[list[float]]] = {}
    for seed in range(1, seeds + 1):
        data = streams(1000 + seed, 800 * 8, TRAIN_LEN)
        for scheme, layers in ("none", 1), ("none", 2), ("learned", 1), ("sinusoidal", 1), ("alibi", 1), ("rope", 1):
            model = init(seed, scheme, layers)
            losses = train(model, data, scheme, 8, 0.02)
            if seed == 1:
                print(f"{scheme}, {layers} layer(s): loss at step 0 {losses[0]:.4f}, at step 20 {losses[20]:.4f}")
            table.setdefault(scheme + ", 2 layers" * (layers == 2), []).append(score(model, *tests, scheme))
        for scheme in extensions:  # model is now the trained RoPE model
            table.setdefault(scheme, []).append(score(model, *tests, scheme))
        data = streams(2000 + seed, 100 * 2, SCALE * TRAIN_LEN)
        for scheme in ["rope", *extensions]:
            tuned = {name: w.detach().clone().requires_grad_() for name, w in model.items()}
            train(tuned, data, scheme, 2, 0.01)
            table.setdefault(scheme + ", tuned", []).append(score(tuned, *tests, scheme))
    print("| scheme | 1× offset | 1× near | 4× offset | 4× near | 4× far |\n" + "|---" * 6 + "|")
    for name, rows in table.items():
        cells = (f"{c.mean():.0f} ({c.min():.0f}-{c.max():.0f})" for c in torch.tensor(rows).T)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
