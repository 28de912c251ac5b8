"""`hitblow setup`: from a token to an invite link. Running it again changes nothing."""

import asyncio
import sys

from bot.cli.doctor import doctor
from bot.cli.setup import env_file, privacy_page, questions, service, service_file
from bot.cli.setup.application import prepare_application
from cogs.hitblow.settings import load_settings


def setup() -> int:
    """Set the bot up in the working folder or, if root wants that, as a service."""
    if questions.can_ask() and service.can_install() and questions.wants_service():
        return service.install()
    return setup_here()


def setup_here() -> int:
    """Prepare the application and the working folder. Return the exit code of doctor's checks."""
    # The token is saved at once, since the portal shows it only once.
    env_file.save(questions.working_token(load_settings()))
    env_file.save(questions.contact(load_settings()))
    settings = load_settings()
    is_prepared = asyncio.run(prepare_application(settings))
    privacy_page.write(settings)
    if sys.platform == "linux":
        service_file.write(settings)
    print()
    return doctor() or int(not is_prepared)
