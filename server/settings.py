"""Streamlit's options, forced over any configuration file, flag or environment variable."""

from streamlit import config

from server.accounts.access import STAMP_HEADER

ACCENT = "#3b5bdb"

_FORCED = {
    "server.allowedHosts": [],  # `network.SameSite` checks them, for the websocket too
    "server.trustedUserHeaders": {STAMP_HEADER: "login"},
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.enableStaticServing": False,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "logger.hideWelcomeMessage": True,
    "runner.postScriptGC": False,  # a full collection is slow once the model is loaded
    "theme.light.primaryColor": ACCENT,
    "theme.dark.primaryColor": "#5c7cfa",
    "theme.baseFontSize": 15,
    "theme.headingFontSizes": ["1.75rem", "1.4rem", "1.15rem", "1rem"],
    "theme.paddingTop": "1rem",
    "theme.paddingBottom": "1rem",
}


def force_settings() -> None:
    """Apply them once Streamlit has read its configuration, and whenever it does so afresh."""

    def apply() -> None:
        for name, value in _FORCED.items():
            config.set_option(name, value)

    config.on_config_parsed(apply)
    config.on_config_parsed(apply, force_connect=True)
