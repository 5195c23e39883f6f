"""The normaliser's network: a bidirectional GRU encoder and an attention decoder that writes one word for each read."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

# Among source words 0 is an unknown word, and among MSA words a copy. It also pads.
COPY = 0
CANDIDATES = 8
_EMBEDDING, _HIDDEN = 64, 128


class Seq2Seq(nn.Module):
    """The decoder chooses among the MSA words that training linked to the word in hand, so it cannot invent one."""

    candidates: Tensor
    counts: Tensor

    def __init__(self, sources: int, targets: int) -> None:
        super().__init__()
        self.register_buffer("candidates", torch.zeros(sources, CANDIDATES, dtype=torch.long))
        self.register_buffer("counts", torch.zeros(sources, CANDIDATES))
        self.source, self.target = nn.Embedding(sources, _EMBEDDING), nn.Embedding(targets, _EMBEDDING)
        for embedding in self.source, self.target:
            nn.init.normal_(embedding.weight, std=0.05)
        self.encoder = nn.GRU(_EMBEDDING, _HIDDEN // 2, batch_first=True, bidirectional=True)
        self.decoder = nn.GRU(_EMBEDDING + _HIDDEN, _HIDDEN, batch_first=True)
        self.query = nn.Linear(_HIDDEN, _HIDDEN, bias=False)
        self.output = nn.Sequential(nn.Dropout(0.3), nn.Linear(3 * _HIDDEN, _EMBEDDING), nn.Tanh())
        self.dropout = nn.Dropout(0.3)

    def encode(self, words: Tensor, lengths: Tensor) -> Tensor:
        """Each word's state, from both directions."""
        packed = pack_padded_sequence(self.dropout(self.source(words)), lengths, True, enforce_sorted=False)
        return pad_packed_sequence(self.encoder(packed)[0], True)[0]

    def decode(
        self, states: Tensor, lengths: Tensor, words: Tensor, steps: slice, previous: Tensor, memory: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """The scores of each candidate at some steps, given the MSA word before each, and the memory after them."""
        inputs = torch.cat([self.dropout(self.target(previous)), states[:, steps]], 2)
        hidden, memory = self.decoder(inputs, memory)
        padding = torch.arange(states.shape[1]) >= lengths[:, None, None]
        attention = (self.query(hidden) @ states.mT).masked_fill(padding, -torch.inf).softmax(2)
        wanted = self.output(torch.cat([hidden, attention @ states, states[:, steps]], 2))
        fits = (self.target(self.candidates[words[:, steps]]) * wanted[:, :, None]).sum(3)
        # The network learns how the context changes the odds that counting gives.
        return fits + self.counts[words[:, steps]].clamp_min(1e-30).log(), memory

    @torch.inference_mode()
    def translate(self, words: Tensor, lengths: Tensor) -> Tensor:
        """The MSA word for each word, chosen greedily from first to last."""
        states = self.encode(words, lengths)
        chosen, memory = [torch.full((len(words), 1), COPY)], None
        for step in range(words.shape[1]):
            scores, memory = self.decode(states, lengths, words, slice(step, step + 1), chosen[-1], memory)
            chosen.append(self.candidates[words[:, step]].gather(1, scores.argmax(2)))
        return torch.cat(chosen[1:], 1)
