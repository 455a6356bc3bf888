"""Whatever is posted here can reach only the test's own receiver, even if the guard fails."""

import shutil
import socket
import ssl
import subprocess

import pytest

from tests.tournaments.webhooks.receivers import Receiver, answering
from tournaments.webhooks import transport
from tournaments.webhooks.targets import NOT_PUBLIC, is_allowed, read_url

NOT_GLOBAL = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.0.7 172.16.0.1 192.0.0.100 192.0.2.1 192.88.99.1 192.168.1.1
    198.18.0.1 224.0.1.1 240.0.0.1 255.255.255.255 :: ::1 ::10.1.2.3 ::ffff:10.1.2.3 ::ffff:0:10.1.2.3 64:ff9b::10.1.2.3
    64:ff9b:1::1 2001::1 2001:db8::1 2002:a01:203::1 3fff::1 fc00::1 fe80::1 fe80::1%1 fec0::1 ff0e::1
"""


def post(url):
    return transport.post(url, {}, b"{}")


def test_only_global_addresses_are_allowed():
    assert [address for address in NOT_GLOBAL.split() if is_allowed(address)] == []
    assert all(map(is_allowed, ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"]))


@pytest.mark.parametrize("host", ["receiver.test", "127.0.0.1", "2130706433", "0x7f.1", "127.1"])
@pytest.mark.parametrize("address", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_a_host_is_judged_by_the_address_it_resolves_to(receiver, settings, names, host, address):
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    names[host] = [address]
    assert post(f"http://{host}:{receiver.port}/").error == NOT_PUBLIC
    assert receiver.received == []


def test_one_private_address_among_a_names_addresses_refuses_it(receiver, names, monkeypatch):
    monkeypatch.setattr(transport, "is_allowed", lambda address: address == "127.0.0.1")
    assert post(f"http://receiver.test:{receiver.port}/").status == 204
    names["receiver.test"] = ["127.0.0.1", "::ffff:127.0.0.1"]
    assert post(f"http://receiver.test:{receiver.port}/").error == NOT_PUBLIC


def test_the_connection_goes_to_the_address_that_was_checked(receiver, names, monkeypatch):
    def check_and_forget_the_name(address):
        names.clear()
        return True

    monkeypatch.setattr(transport, "is_allowed", check_and_forget_the_name)
    assert post(f"http://receiver.test:{receiver.port}/é?a=%20#part").status == 204
    [request] = receiver.received
    assert (request.path, request.headers["Host"]) == ("/%C3%A9?a=%20", f"receiver.test:{receiver.port}")


def test_a_name_in_any_script_is_looked_up_in_ascii():
    assert read_url("HTTPS://Bücher.test?x") == (True, "xn--bcher-kva.test", 443, "/?x")


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_a_failure_and_is_not_followed(receiver, status):
    receiver.answers["/"] = answering(status, Location=f"{receiver.url}/elsewhere")
    outcome = post(receiver.url)
    assert (outcome.status, outcome.accepted, len(receiver.received)) == (status, False, 1)


def test_proxy_variables_are_ignored(receiver, monkeypatch):
    with Receiver() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        post(f"http://receiver.test:{receiver.port}/")
    assert (len(receiver.received), proxy.received) == (1, [])


def without_end(start, then, pause=0):
    def answer(handler):
        handler.wfile.write(start)
        while not handler.server.released.wait(pause):
            handler.wfile.write(then)

    return answer


@pytest.mark.parametrize(
    "answer",
    [
        without_end(b"", b"", 0.02),
        without_end(b"HTTP/1.1 200 OK\r\nSlow: ", b"a", 0.02),
        without_end(b"", b"HTTP/1.1 100 Continue\r\n\r\n", 0.02),
    ],
    ids=["silent", "dripping", "continuing"],
)
def test_the_whole_exchange_has_one_deadline(receiver, monkeypatch, answer):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.3)
    receiver.answers["/"] = answer
    assert post(receiver.url)[:3] == (None, "", "No reply came within 0.3 seconds.")


def test_the_deadline_covers_the_lookup(receiver, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.1)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: receiver.released.wait())
    assert post(receiver.url).error == "No reply came within 0.1 seconds."


@pytest.mark.parametrize("framing", [b"\r\n", b"Transfer-Encoding: chunked\r\n\r\n-1\r\n"])
def test_only_the_start_of_an_endless_reply_is_read(receiver, monkeypatch, framing):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 600)
    receiver.answers["/"] = without_end(b"HTTP/1.1 200 OK\r\n" + framing, b"a" * 5000, 0.01)
    outcome = post(receiver.url)
    assert (outcome.status, len(outcome.reply) <= transport.MAX_REPLY_BYTES) == (200, True)


def test_each_failure_names_its_cause(receiver):
    receiver.answers["/"] = lambda handler: handler.wfile.write(b"hello\r\n")
    assert post(receiver.url).error == "The reply was not HTTP."
    assert post(f"http://unknown.test:{receiver.port}/").error == "The host's name was not found."
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert post(f"http://127.0.0.1:{deaf.getsockname()[1]}/").error == "The connection failed: Connection refused."


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_must_be_trusted_and_match_the_name(receiver, names, tmp_path, monkeypatch):
    pem = tmp_path / "receiver.pem"
    options = "-x509 -newkey ed25519 -nodes -subj /CN=receiver.test -addext subjectAltName=DNS:receiver.test"
    subprocess.run(["openssl", "req", *options.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(pem)
    names["other.test"] = ["127.0.0.1"]
    with Receiver(serving) as secure:
        assert "The certificate was refused" in post(f"https://receiver.test:{secure.port}/").error
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(transport, "_tls", transport._tls.__wrapped__)
        assert "mismatch" in post(f"https://other.test:{secure.port}/").error
        assert post(f"https://receiver.test:{secure.port}/").status == 204
    assert len(secure.received) == 1
