import ssl
from types import SimpleNamespace

import pytest
from sqlalchemy import make_url

from bot.ports import CannotStart
from storage.doctor import examine
from storage.postgres_options import read_options
from storage.urls import shown, unused_options
from tests.storage.samples import on_postgres, sql
from tests.support.postgres import changed

URL = "postgresql://me:hunter2@127.0.0.1/games"

# Every keyword of libpq 16's that asyncpg does not read, at a value that demands nothing.
HARMLESS = """connect_timeout=10 keepalives=1 keepalives_idle=30 keepalives_interval=5
    keepalives_count=3 tcp_user_timeout=9000 gssencmode=disable channel_binding=prefer sslsni=1
    fallback_application_name=x client_encoding=UTF8 sslcompression=0 sslcertmode=allow
    gssdelegation=0 replication=false load_balance_hosts=random statement_timeout=0"""
DEMANDING = """channel_binding=require gssencmode=require require_auth=scram-sha-256 sslsni=0
    requirepeer=postgres sslcertmode=disable sslcrldir=/crl hostaddr=127.0.0.2 replication=database
    client_encoding=LATIN1 channel_binding=requir oauth_client_secret=hunter2
    sslmode=verify-full&sslrootcert=/no/such.crt sslcert=/no/such.crt"""


def passed_on(options):
    return dict(read_options(make_url(f"{URL}?{options}")).url.query)


@on_postgres
async def test_options_that_weaken_nothing_are_named_and_the_start_goes_on(url):
    options = dict(each.split("=") for each in HARMLESS.split())
    ready, *notes = await examine(changed(url, query=options))
    assert ready.ok is True
    assert {note.text.split()[0]: note.ok for note in notes} == dict.fromkeys(options)


@pytest.mark.parametrize("option", DEMANDING.split())
def test_an_option_that_cannot_be_honoured_stops_the_start_by_name(option):
    name = option.rpartition("&")[2].partition("=")[0]
    with pytest.raises(CannotStart, match=f" {name} in DATABASE_URL") as refusal:
        passed_on(option)
    assert "hunter2" not in str(refusal.value)


def test_a_security_option_from_elsewhere_is_not_dropped_either(tmp_path, monkeypatch):
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    (tmp_path / "services").write_text("[a]\nsslmode=require\nhost=other\n[b]\ngssencmode=require")
    assert passed_on("service=a") == {"sslmode": "require"}
    with pytest.raises(CannotStart, match="gssencmode in the service file"):
        passed_on("service=b")
    with pytest.raises(CannotStart, match="service in DATABASE_URL cannot be read"):
        passed_on("service=c")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(CannotStart, match="channel_binding in the environment"):
        passed_on("")
    assert passed_on("channel_binding=disable") == {}


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("ssl=true", "require"),
        ("requiressl=1", "require"),
        ("ssl=verify-ca", "verify-ca"),
        ("sslmode=verify-full&ssl=true", "verify-full"),
        ("ssl=require&sslmode=prefer", "require"),
    ],
)
def test_of_sslmodes_other_names_the_strictest_wins(options, mode):
    assert passed_on(options) == {"sslmode": mode}


def test_the_systems_certificates_are_used_only_to_verify_in_full(monkeypatch):
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=__file__))
    assert passed_on("sslrootcert=system") == {"sslrootcert": __file__, "sslmode": "verify-full"}
    with pytest.raises(CannotStart, match="sslmode=verify-full"):
        passed_on("sslrootcert=system&sslmode=require")


@pytest.mark.parametrize(
    ("url", "note"),
    [
        (f"{URL}?sslrootcert=root.crt", "sslrootcert in DATABASE_URL has no effect with sslmode="),
        (f"{URL}?sslmode=require&sslcrl=root.crl", "sslcrl in DATABASE_URL has no effect"),
        (f"{URL}?dbname=other", "dbname in DATABASE_URL has no effect"),
        ("sqlite:///games.db?mode=ro", "has no effect on SQLite"),
    ],
)
def test_an_option_that_another_makes_idle_is_named(url, note):
    [found] = unused_options(url)
    assert note in found


@on_postgres
async def test_a_port_a_name_and_the_servers_settings_are_honoured(url):
    parts = make_url(url)
    options = f"port={parts.port}&application_name=year4&options=-c%20work_mem%3D5MB&timezone=CET"
    url = f"{url.replace(f':{parts.port}/', '/').partition('?')[0]}?{options}"
    asked = ", ".join(
        f"current_setting('{n}')" for n in ("application_name", "work_mem", "timezone")
    )
    assert await sql(url, f"SELECT {asked}") == [("year4", "5MB", "CET")]
    assert str(parts.port) in shown(url)


@on_postgres
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ssl_mode", "require"),
        ("sslmode", "perhaps"),
        ("work_mem", "plenty"),
        ("shared_buffers", "1GB"),
        ("target_session_attrs", "standby"),
    ],
)
async def test_what_the_driver_or_the_server_refuses_is_named(url, name, value):
    [finding] = await examine(changed(url, query={name: value}))
    assert (finding.ok, name in finding.text) == (False, True)


def test_several_hosts_are_told_their_form():
    with pytest.raises(CannotStart, match=r"\?host=a:1,b:2"):
        shown("postgresql://me:hunter2@127.0.0.1:1,127.0.0.1:2/games")
