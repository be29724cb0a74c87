"""Fetching any embedded model from the Hugging Face Hub or a folder, and saying what went wrong."""

import errno
import hashlib
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import httpx2
import huggingface_hub as hub
from filelock import FileLock
from huggingface_hub import errors
from huggingface_hub.file_download import repo_folder_name
from tqdm import tqdm

from grading.backends.local.source import Source
from grading.errors import ModelAccessError, ModelGoneError

CONFIG, WEIGHTS = "config.json", "model.safetensors"
HUB_FAILURES = (
    errors.LocalEntryNotFoundError,
    errors.OfflineModeIsEnabled,
    errors.RevisionResolutionError,
    httpx2.HTTPError,
)


@dataclass(frozen=True)
class Advice:
    """What an operator is told when the files of one kind of model cannot be had."""

    setting: str
    usable: str
    """Ends the sentence "Set SETTING to"."""
    size: str
    """The disk space that the default model takes."""

    @contextmanager
    def explained(self, source: Source) -> Iterator[None]:
        """Turn what the Hub and the disk can raise into an error with a next step."""
        try:
            yield
        except errors.HFValidationError:
            raise self.gone(source) from None
        except (errors.RemoteEntryNotFoundError, _UnconvertibleError):
            raise self.unusable(source) from None
        except HUB_FAILURES as error:
            answer = getattr(error, "response", getattr(error.__cause__, "response", None))
            if answer is not None and answer.status_code in (401, 403, 404):
                raise self.gone(source) from None
            raise ModelAccessError(
                f"{source.place} is not on this machine yet, and Hugging Face cannot be reached. "
                "Connect to the internet and try again: it is needed only for the first download."
            ) from None
        except OSError as error:
            raise self._disk_error(source, error) from None

    def gone(self, source: Source) -> ModelGoneError:
        """Say that a model is nowhere to be found."""
        if source.is_on_disk:
            return ModelGoneError(f"{source.place} is not on this machine. Check {self.setting}.")
        return ModelGoneError(
            f"{source.place} is neither on this machine nor offered by Hugging Face at that "
            f"revision. Check {self.setting}. A private or gated model also needs HF_TOKEN."
        )

    def unusable(self, source: Source) -> ModelAccessError:
        """Say that a model is of the wrong kind."""
        return ModelAccessError(
            f"{source.place} is not a model that Saywell can run. "
            f"Set {self.setting} to {self.usable}."
        )

    def digest(self, source: Source, paths: Callable[[], Iterable[Path]]) -> str:
        """Return the revision of a model on this machine, which must be the pinned one if any."""
        digest = hashlib.sha256()
        try:
            for path in paths():
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
        except FileNotFoundError:
            raise self.gone(source) from None
        revision = digest.hexdigest()[:40]
        if source.revision not in ("", revision):
            raise ModelGoneError(
                f"The files in {source.place} have changed since they were pinned. "
                "Put the earlier ones back, or start a new session."
            )
        return revision

    def at_commit(self, source: Source) -> Source:
        """Ask the Hub which commit a model's branch or tag stands for."""
        if source.is_on_disk or source.place.startswith((".", "~")):
            raise self.gone(source)
        revision = hub.HfApi().resolve_revision(source.place, revision=source.revision or None)
        return replace(source, revision=revision.resolved)

    def _disk_error(self, source: Source, error: OSError) -> ModelAccessError:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return ModelAccessError(
                f"There is no room for {source.place} in {hub.constants.HF_HOME}. Free some space "
                f"(the default model takes {self.size}), or set HF_HOME to a folder on another "
                "disk."
            )
        return ModelAccessError(
            f"The files of {source.place} could not be read or stored: {error.strerror or error}. "
            f"Check the rights to {error.filename or hub.constants.HF_HOME}, and try again."
        )


class _UnconvertibleError(Exception):
    """Weights that are damaged, or not those of the expected architecture."""


def download(source: Source, *names: str, called: str = "") -> Path:
    """Fetch whichever of the files are not yet here, and return the path of the first."""
    if {each for each in names if not each.endswith(".json")} - {*downloaded(source)}:
        tqdm.write(f"Downloading {called or source.place}. This happens only once.", sys.stderr)
    try:
        paths = [hub.hf_hub_download(source.place, n, revision=source.revision) for n in names]
    except RuntimeError:
        # The Hub's native downloader raises the same for a lost connection and for a full disk.
        raise ModelAccessError(
            f"The download of {source.place} broke off. Check the connection and the free space "
            f"in {hub.constants.HF_HOME}, and try again."
        ) from None
    return Path(paths[0])


def downloaded(source: Source) -> list[str]:
    """Name the files of a Hub model that are on this machine."""
    repository = repo_folder_name(repo_id=source.place, repo_type="model")
    folder = Path(hub.constants.HF_HUB_CACHE, repository, "snapshots", source.revision)
    return [each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()]


def converted_path(source: Source, suffix: str) -> Path:
    """Return where a pinned model is kept once it has been converted."""
    folder = Path(hub.constants.HF_ASSETS_CACHE, "saywell", "models")
    return folder / f"{source.revision}-{source.quantisation}{suffix}"


def convert_once(folder: Path, target: Path, convert: Callable[[Path, Path], None]) -> None:
    """Convert a folder's weights into a file or folder, which appears whole or not at all."""
    partial = target.with_suffix(".partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if target.exists():
            return
        _remove(partial)
        # numpy reports a full disk without its error number, so ask beforehand.
        if shutil.disk_usage(target.parent).free < (folder / WEIGHTS).stat().st_size * 0.6:
            raise OSError(errno.ENOSPC, "No space left on device")
        try:
            convert(folder, partial)
            partial.replace(target)
        except (KeyError, ValueError):
            raise _UnconvertibleError from None
        finally:
            _remove(partial)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    path.unlink(missing_ok=True)
