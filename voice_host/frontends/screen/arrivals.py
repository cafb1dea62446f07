"""Telling a new screen from a known one, so that nobody starts to watch unannounced."""

from collections.abc import Callable

from aiohttp import web

from voice_host.frontends.screen.pairing import Pairing

COOKIE = "badge"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


class Arrivals:
    """A screen that has been announced gets a cookie, its "badge".

    Until a screen sends that cookie back, it is known by its IP address. So a browser that refuses
    cookies is announced once in a run, and not at every request.
    """

    def __init__(self, pairing: Pairing, announce: Callable[[], None]) -> None:
        self._pairing = pairing
        self._announce = announce
        self._without_badge: set[tuple[str, str | None]] = set()

    def notice(self, request: web.Request) -> None:
        """For every request that has the token."""
        if self._pairing.recognizes(request.cookies.get(COOKIE, "")):
            self._without_badge.discard(self._origin(request))
        elif self._origin(request) not in self._without_badge:
            self.welcome(request)

    def welcome(self, request: web.Request) -> None:
        self._without_badge.add(self._origin(request))
        self._announce()

    def with_badge(self, response: web.StreamResponse, token: str) -> web.StreamResponse:
        # A web socket can take no cookie any more, and the token may have just been renewed.
        if not response.prepared and self._pairing.admits(token):
            response.set_cookie(
                COOKIE,
                self._pairing.badge,
                path=f"/{token}/",
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
            )
        return response

    def _origin(self, request: web.Request) -> tuple[str, str | None]:
        """It includes the token, so that after `unpair` every screen is announced again."""
        return self._pairing.token, request.remote
