"""From a Whisper in Transformers' format to CTranslate2's, without PyTorch."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from bot.speech.embedded import QUANTISATION
from grading.backends.local.hub import CONFIG
from grading.backends.local.weights import Weights

TOKENIZER = "tokenizer.json"
_LANGUAGE = re.compile(r"<\|[a-z]{2,3}\|>")


def convert(folder: Path, target: Path) -> None:
    """Write a folder that faster-whisper can load."""
    config, weights = json.loads((folder / CONFIG).read_bytes()), Weights(folder)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, weights, "model.encoder")
    _fill_stack(spec.decoder, weights, "model.decoder")
    _fill_linear(spec.encoder.conv1, weights, "model.encoder.conv1")
    _fill_linear(spec.encoder.conv2, weights, "model.encoder.conv2")
    spec.decoder.embeddings.weight = np.array(weights["model.decoder.embed_tokens.weight"])
    # Whisper ties the two, and a checkpoint usually stores only one.
    spec.decoder.projection.weight = np.array(
        weights.get("proj_out.weight", spec.decoder.embeddings.weight)
    )
    tokens = _vocabulary(folder, config["vocab_size"])
    spec.register_vocabulary(tokens)
    # faster-whisper lists the tokens to suppress, all but those that may not come first.
    spec.config.suppress_ids = []
    spec.config.suppress_ids_begin = [tokens.index("Ġ"), tokens.index("<|endoftext|>")]
    spec.config.lang_ids = [n for n, token in enumerate(tokens) if _LANGUAGE.fullmatch(token)]
    spec.validate()
    spec.optimize(QUANTISATION)
    target.mkdir()
    spec.save(str(target))
    shutil.copyfile(folder / TOKENIZER, target / TOKENIZER)
    features = {"feature_size": config["num_mel_bins"]}
    (target / "preprocessor_config.json").write_text(json.dumps(features))


def _vocabulary(folder: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(folder / TOKENIZER)).get_vocab()
    tokens: list[str] = sorted(ids, key=ids.__getitem__)[:size]
    # Older tokenizers leave out the timestamps, which come last.
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


def _fill_stack(stack: Any, weights: Weights, name: str) -> None:
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for number, layer in enumerate(stack.layer):
        at = f"{name}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{at}.self_attn", ("qkv",))
        if hasattr(layer, "attention"):
            _fill_attention(layer.attention, weights, f"{at}.encoder_attn", ("q", "kv"))
        _fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
        _fill_linear(layer.ffn.linear_0, weights, f"{at}.fc1")
        _fill_linear(layer.ffn.linear_1, weights, f"{at}.fc2")


def _fill_attention(attention: Any, weights: Weights, name: str, fused: tuple[str, ...]) -> None:
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")
    for linear, letters in zip(attention.linear, fused, strict=False):
        _fill_linear(linear, weights, *(f"{name}.{letter}_proj" for letter in letters))
    _fill_linear(attention.linear[-1], weights, f"{name}.out_proj")


def _fill_linear(linear: Any, weights: Weights, *names: str) -> None:
    """Stack the named layers into one. Whisper's keys have no bias."""
    linear.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    zeros = np.zeros(len(linear.weight) // len(names), np.float32)
    linear.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
