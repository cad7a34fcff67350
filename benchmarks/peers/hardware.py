"""Sets PyTorch up for ARTRIP_HARDWARE, which is a number of threads or "gpu". The default is one thread."""

import os
import sys
import time

import torch

HARDWARE = os.environ.get("ARTRIP_HARDWARE") or "1"

if HARDWARE != "gpu":
    torch.set_num_threads(int(HARDWARE))
    torch.set_flush_denormal(True)
elif torch.cuda.is_available():
    torch.set_default_device("cuda")
else:
    sys.exit("PyTorch found no GPU.")


def seconds_now() -> float:
    """CPU time on one thread, and otherwise the clock's once the GPU has finished."""
    if HARDWARE == "gpu":
        torch.cuda.synchronize()
    return time.process_time() if HARDWARE == "1" else time.perf_counter()
