"""The certificate for HTTPS, without which a browser gives a page no microphone."""

import ipaddress
import ssl
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from engine.errors import InputError
from host.store import home, replace_file

LIFETIME = timedelta(days=820)
"""Apple's devices refuse one of more than 825 days."""


@dataclass(frozen=True)
class Secure:
    port: int | None = None
    certificate: Path | None = None
    """The user's own."""
    key: Path | None = None


def names_in(certificate: Path) -> list[str]:
    """Those of its host names and addresses that can stand in a link."""
    leaf = x509.load_pem_x509_certificates(certificate.read_bytes())[0]
    with suppress(x509.ExtensionNotFound):
        names = leaf.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return [
            str(n.value)
            for n in names
            if isinstance(n, x509.DNSName | x509.IPAddress) and "*" not in str(n.value)
        ]
    return []


def check_supplied(secure: Secure) -> None:
    if secure.certificate is None:
        if secure.key:
            raise InputError("--certificate-key needs --certificate")
        return
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(
            secure.certificate, secure.key, password=lambda: b""
        )
    except OSError as error:
        cause = (
            "it must be in PEM, with its own key and no password"
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        raise InputError(f"cannot use the certificate {secure.certificate}: {cause}") from None


def own_certificate(addresses: Sequence[str]) -> Path:
    """With its key, readable only by its owner. It is kept while it fits, as each new one brings a new warning."""
    path, now = home() / "https.pem", datetime.now(UTC)
    with suppress(OSError, ValueError, InputError):
        check_supplied(Secure(certificate=path))
        expires = x509.load_pem_x509_certificates(path.read_bytes())[0].not_valid_after_utc
        if addresses[0] in names_in(path) and expires > now + timedelta(days=1):
            return path
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=cluehost")
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ipaddress.ip_address(a)) for a in addresses)]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.oid.ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    replace_file(path, certificate.public_bytes(pem) + private)
    return path
