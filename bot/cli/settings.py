"""The operator's settings, from the environment and a ``.env`` file."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.i18n import Translator
from bot.public_url import read_public_url
from bot.speech.service import SpeechSettings

CONSOLE_PORT = 8080


def operator_translator() -> Translator:
    """Return the language that ``LANG`` names, or else English."""
    return Translator.of(os.environ.get("LANG", "en"))


class Settings(BaseSettings):
    """Each field is read from the variable of the same name, in capitals."""

    model_config = SettingsConfigDict(frozen=True, env_ignore_empty=True, hide_input_in_errors=True)

    saywell_model: str | None = None
    saywell_persona_model: str | None = None
    saywell_hearing: str | None = None
    saywell_speaking: str | None = None
    saywell_speech_url: str = ""
    saywell_speech_key: SecretStr = SecretStr("")
    saywell_voices: str = ""
    saywell_home: Path = Field(default_factory=lambda: user_data_path("saywell"))
    saywell_teachers: str = ""
    """Platform user ids, separated by commas, who may set up and teach classes."""
    saywell_noise_reruns: int = Field(default=30, ge=0)
    """The cap on quiet reruns, for each rubric, grader and model. Zero turns them off."""
    saywell_model_calls: int | None = Field(default=None, ge=3)
    """The most calls in flight at once, in each process. Each queue gets at least one."""
    saywell_takeover_seconds: float = Field(default=15, ge=1, le=3600)
    saywell_disk_is_kept: bool = False
    saywell_public_url: str | None = None
    saywell_listen: str | None = None
    port: int | None = Field(default=None, ge=1, le=65535)
    database_url: SecretStr | None = None
    discord_token: SecretStr | None = None
    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_api_url: str = "https://slack.com/api/"

    @property
    def public_url(self) -> str | None:
        """Return the console's address, if it has one. Refuse one that would not work."""
        typed = (self.saywell_public_url or "").strip()
        return read_public_url(typed) if typed else None

    @property
    def speech(self) -> SpeechSettings:
        """Return all that concerns hearing and speaking."""
        models, key = (self.saywell_hearing, self.saywell_speaking), self.saywell_speech_key
        return SpeechSettings(
            *models, self.saywell_speech_url, key.get_secret_value(), self.saywell_voices
        )

    @property
    def console_host(self) -> str | None:
        """Return the interface to listen on. None means all, where a proxy must reach it."""
        return self.saywell_listen or (self._own_address and self._own_address.host) or None

    @property
    def console_port(self) -> int:
        """Return the port to listen on."""
        return self.port or (self._own_address and self._own_address.port) or CONSOLE_PORT

    @property
    def _own_address(self) -> URL | None:
        # Only loopback is reached by plain HTTP, and so with no proxy between.
        address = URL(self.public_url or "")
        return address if address.scheme == "http" else None

    @field_validator("saywell_home")
    @classmethod
    def _expand_tilde(cls, home: Path) -> Path:
        # No shell reads a .env file, so it would be a folder named "~".
        return home.expanduser()
