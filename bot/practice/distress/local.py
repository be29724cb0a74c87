"""The check that needs no key and no service: a sentence encoder, and a classifier on top."""

import asyncio
import logging

from bot.services import Models
from grading.errors import ModelError

log = logging.getLogger(__name__)

ENCODER = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    "@e8f8c211226b894fcb81acc59f3b34ba3efd5f42:f32"
)
"""The classifier's weights fit this encoder alone."""
_PATIENCE_SECONDS = 20


async def check_locally(models: Models, message: str) -> bool:
    """Tell whether a message reads like real distress. Help does not wait long for a download."""
    # Only here, since most processes never need numpy.
    from bot.practice.distress import classifier

    passages = classifier.passages_of(message)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            layers = await models.read_layers(ENCODER, passages)
    except (ModelError, TimeoutError) as error:
        log.warning("checked by its words alone", extra={"cause": str(error) or "not ready"})
        layers = None
    return classifier.shipped().is_distress(passages, layers)


async def prepare_check(models: Models) -> None:
    """Download and load the encoder, so that no student waits for it."""
    try:
        await models.read_layers(ENCODER, ["Hello."])
    except ModelError as error:
        log.warning("no encoder for the check for distress", extra={"cause": str(error)})
