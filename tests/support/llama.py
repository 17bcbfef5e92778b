"""A real `llama-server` on loopback, with a small model converted from its publisher's weights.

Needs `llama-server` on PATH, and the `gguf` and `huggingface_hub` packages.
"""

import importlib.util
import json
import shutil
import subprocess
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.support.tools import end_process, free_port, require, wait_until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def require_llama():
    require(shutil.which("llama-server") is not None, "llama-server is not on PATH")
    for package in ("gguf", "huggingface_hub"):
        require(importlib.util.find_spec(package) is not None, f"{package} is not installed")


def write_gguf(target: Path) -> Path:
    import gguf
    from huggingface_hub import hf_hub_download

    def fetch(name):
        return Path(hf_hub_download(MODEL, name))

    config, tokenizer, chat = (
        json.loads(fetch(name).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _tensors(fetch("model.safetensors")):
        if count := {"q_proj": heads, "k_proj": kv_heads}.get(name.split(".")[-2]):
            # llama.cpp rotates adjacent pairs, where transformers rotates the two halves.
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        stored = weights.astype("float16") if weights.ndim == 2 else weights
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return target


def _tensors(path):
    """As float32. numpy has no bfloat16, which is the upper half of one."""
    import numpy as np

    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            assert entry["dtype"] == "BF16"
            start, end = entry["data_offsets"]
            file.seek(8 + size + start)
            bits = np.frombuffer(file.read(end - start), "<u2").astype("<u4") << 16
            yield name, bits.view("<f4").reshape(entry["shape"])


@contextmanager
def llama_server(model: Path, context: int = 2048):
    """Yields the base URL. The server's log is written beside the model."""
    port, log_path = free_port(), model.with_suffix(".log")
    command = ["llama-server", "--model", str(model), "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", str(context), "--parallel", "1", "--threads", "1"]

    def is_ready():
        assert process.poll() is None, log_path.read_text()[-2000:]
        try:
            with urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=2):
                return True
        except OSError:
            return False

    with log_path.open("wb") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            wait_until(is_ready, "llama-server to load its model", 120)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            end_process(process)
