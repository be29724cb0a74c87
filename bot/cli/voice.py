"""``saywell voice``, and what ``saywell doctor`` says about voice messages."""

from collections.abc import Sequence

from bot.chat.platform import Check
from bot.cli.failures import explain
from bot.cli.settings import Settings, operator_translator
from bot.library.catalogue import Catalogue
from bot.speech.service import open_speech
from grading.errors import ModelError


async def check_voice(settings: Settings) -> Sequence[Check]:
    """Say how to add voice messages, or else try the model. Nothing is downloaded."""
    t = operator_translator()
    async with open_speech(settings.speech) as speech:
        if speech is None:
            return [_absence(settings, is_wanted=False)]
        try:
            await speech.try_server_voices("en")
            if not speech.is_downloaded:
                return [Check(True, t("doctor.voice.to_download"), t("doctor.voice.download"))]
            await speech.try_hearing("en")
        except ModelError as error:
            return [Check(False, t("doctor.voice.unusable"), str(error))]
        silence = "" if speech.speaks else t("doctor.voice.silent")
        return [Check(True, t("doctor.voice.hears", pin=speech.pin), silence)]


async def prepare_voice(settings: Settings) -> Sequence[Check]:
    """Download and try the models, for each language that a scenario is in."""
    t, scenarios = operator_translator(), Catalogue.load(settings.saywell_home).scenarios()
    async with open_speech(settings.speech) as speech:
        if speech is None:
            return [_absence(settings, is_wanted=True)]
        languages = sorted({each.language for each in scenarios})
        missing = await speech.prepare(languages)
        notes = (
            Check(True, t("doctor.voice.missing", name=name), explain(error, t.language))
            for name, error in missing.items()
        )
        spoken = [e for e in languages if not any(key.startswith(f"{e}/") for key in missing)]
        found = [t("doctor.voice.hears", pin=speech.pin)]
        if speech.speaks and spoken:
            found.append(t("doctor.voice.speaks", languages=", ".join(spoken)))
        return [*(Check(True, each) for each in found), *notes]


def _absence(settings: Settings, *, is_wanted: bool) -> Check:
    t = operator_translator()
    if settings.speech.is_off:
        return Check(not is_wanted, t("doctor.voice.off"), t("doctor.voice.switch_on"))
    is_wanted = is_wanted or settings.saywell_hearing is not None
    return Check(not is_wanted, t("doctor.voice.not_installed"), t("doctor.voice.install"))
