"""Join the session to the server."""

from collections import deque
from collections.abc import Callable

from host.session.phones import new_code, new_token
from host.session.session import Session
from host.session.snapshot import Snapshot
from host.store.screens import Access, kept_or
from host.web.certificate import Secure
from host.web.desk import Desk
from host.web.publishing import Publisher
from host.web.server import Server


class Screens:
    def __init__(
        self,
        session: Session,
        post: Callable[[Callable[[], object]], None],
        address: str,
        port: int,
        secure: Secure,
        *,
        shared: bool = True,
    ) -> None:
        """`post` has work done on the game's loop. Unless `shared`, only the laptop is served until it says so."""
        desk, access = Desk(session), kept_or(Access(new_code(), new_token()))
        self._session, self._publisher = session, Publisher(session, desk.confirmations, post)
        self.server = Server(desk, post, session.refresh, access, address, port, secure, shared=shared)
        self.server.on_laptop, self.server.on_sharing = self._laptop_is_here, self._share
        self.url = ""
        """Where phones join. It is empty while they are not served."""
        self.notes: deque[str] = deque(maxlen=5)
        """What the terminal is told of the devices."""
        self.on_address: Callable[..., None] = lambda *_: None
        """Given each address to join at, the likeliest first."""
        self.on_ready: Callable[[], None] | None = None
        """Told once that there is something to show."""
        session.phones.code, session.phones.in_use = access.code, shared
        session.world.can_serve_phones = self.server.listeners.can_switch
        session.world.screens.append(self._show)
        session.world.witnesses.append(self._publisher.overhear)

    def close(self) -> None:
        self.server.close()

    def _laptop_is_here(self) -> None:
        if not self._session.world.has_private_screen:
            self._session.world.has_private_screen = True
            self._session.refresh()

    def _share(self, wanted: bool) -> None:
        listeners, session = self.server.listeners, self._session
        if listeners.can_switch and wanted != session.phones.in_use:
            (listeners.share if wanted else listeners.stop_sharing)()
            session.phones.in_use = wanted
            session.seat_requests.forget(session.world.clock())
            session.refresh()

    def _show(self, snapshot: Snapshot) -> None:
        server, listeners = self.server, self.server.listeners
        https = {"port": listeners.https_port, "name": listeners.https_name} if listeners.https_port else None
        laptop = {"notes": list(self.notes), "canShare": listeners.can_switch}
        urls = [server.url(address, self._session.phones.code) for address in listeners.addresses]
        public = {"addresses": listeners.addresses, "https": https}
        server.publish(self._publisher.latest(snapshot, server.intake.listening, laptop, **public))
        if self.url != (url := urls[0] if urls else ""):
            self.url = url
            if urls:
                self.on_address(*urls)
        if ready := self.on_ready:
            self.on_ready = None
            ready()
