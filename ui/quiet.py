"""Stops Streamlit's one request to another host, for which it has no setting."""

from streamlit import net_util


def keep_from_calling_out() -> None:
    """Streamlit asks a service for this computer's public address when a WebSocket has a foreign origin.

    With no answer it refuses that WebSocket, as it does on a computer with no internet.
    """
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
