"""A real Kafka node with a listener for each kind of security, and certificates made for it."""

import base64
import json
import subprocess
import time
from pathlib import Path

from confluent_kafka.admin import (
    AdminClient,
    ScramCredentialInfo,
    ScramMechanism,
    UserScramCredentialUpsertion,
)

from tests.support.kafka import KafkaBroker
from tests.support.tools import free_port

USER = "sidecar"
PASSWORD = "correct-horse-battery"
KEY_PASSWORD = "opens-the-client-key"

_LISTENERS = {"TLS": "SSL", "MUTUAL": "SSL", "LOGIN": "SASL_SSL", "CLEAR": "SASL_PLAINTEXT"}
_MODULES = "org.apache.kafka.common.security"
_PLAIN = f'{_MODULES}.plain.PlainLoginModule required user_{USER}="{PASSWORD}";'
_SCRAM = f"{_MODULES}.scram.ScramLoginModule required;"
_OAUTH = (
    f"{_MODULES}.oauthbearer.OAuthBearerLoginModule required "
    'unsecuredLoginStringClaim_sub="broker";'
)


def make_certificates(folder: Path) -> Path:
    """NAME.pem and NAME.key for ca, broker (localhost alone), client, and a self-signed other."""

    def openssl(arguments):
        subprocess.run(["openssl", *arguments.split()], cwd=folder, check=True, capture_output=True)

    authority = "-addext keyUsage=critical,keyCertSign,digitalSignature"
    signed = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE"
    for name, options in {
        "ca": authority,
        "other": authority,
        "broker": f"{signed} -addext subjectAltName=DNS:localhost",
        "client": signed,
    }.items():
        openssl(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
            f"-subj /CN={name} -keyout {name}.key -out {name}.pem {options}"
        )
    openssl(f"pkey -in client.key -aes256 -passout pass:{KEY_PASSWORD} -out locked.key")
    for name in ("broker", "client"):
        both = (folder / f"{name}.key").read_text() + (folder / f"{name}.pem").read_text()
        (folder / f"{name}-and-key.pem").write_text(both)
    return folder


class SecureKafka(KafkaBroker):
    """`address` stays plain, for the rig's own use. `listeners` has the others, by name."""

    def __init__(self, certificates: Path) -> None:
        super().__init__()
        ports = set()
        while len(ports) < len(_LISTENERS):
            if f":{(port := free_port())}" not in self.properties["listeners"]:
                ports.add(port)
        ports = dict(zip(_LISTENERS, ports, strict=True))
        self.listeners = {name: f"localhost:{port}" for name, port in ports.items()}
        self.properties["advertised.listeners"] = f"PLAINTEXT://{self.address}"
        for name, protocol in _LISTENERS.items():
            self.properties["listeners"] += f",{name}://127.0.0.1:{ports[name]}"
            self.properties["advertised.listeners"] += f",{name}://{self.listeners[name]}"
            self.properties["listener.security.protocol.map"] += f",{name}:{protocol}"
        self.properties |= {
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": certificates / "broker-and-key.pem",
            "ssl.truststore.type": "PEM",
            "ssl.truststore.location": certificates / "ca.pem",
            "listener.name.mutual.ssl.client.auth": "required",
            "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER",
            "listener.name.login.plain.sasl.jaas.config": _PLAIN,
            "listener.name.login.scram-sha-256.sasl.jaas.config": _SCRAM,
            "listener.name.login.scram-sha-512.sasl.jaas.config": _SCRAM,
            "listener.name.login.oauthbearer.sasl.jaas.config": _OAUTH,
            "listener.name.clear.sasl.enabled.mechanisms": "SCRAM-SHA-256",
            "listener.name.clear.scram-sha-256.sasl.jaas.config": _SCRAM,
        }

    def start(self) -> None:
        super().start()
        admin = AdminClient(self._client())
        for mechanism in (ScramMechanism.SCRAM_SHA_256, ScramMechanism.SCRAM_SHA_512):
            info = ScramCredentialInfo(mechanism, 4096)
            change = UserScramCredentialUpsertion(USER, info, PASSWORD.encode())
            admin.alter_user_scram_credentials([change])[USER].result(60)
        self.create_topic()  # Metadata is applied in order, so by now the node knows the user.


def _base64(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).rstrip(b"=").decode()


TOKEN_START = _base64({"alg": "none"})


def token(lifetime=600):
    """An unsigned JWT, which is what the broker's unsecured validator takes."""
    now = int(time.time())
    return f"{TOKEN_START}.{_base64({'sub': USER, 'iat': now - 900, 'exp': now + lifetime})}."


async def async_token():
    return token()


class Tokens:
    async def token(self):
        return token()

    def extensions(self):
        return {"logicalCluster": "test"}


def expired_token():
    return token(-600)


def failing_token():
    raise RuntimeError(f"the identity provider refused {PASSWORD}")


def no_token():
    return {"access_token": token()}
