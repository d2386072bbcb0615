"""Which proxies the platforms go through, and whether those let them."""

import os
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp

from adapters.cli.settings import Discord, Telegram
from adapters.proxy import Proxy, proxy_for
from bot.ports import CannotStart, Finding

_PATIENCE = 10  # seconds


def routes(platform: Discord | Telegram) -> list[tuple[str, Proxy]]:
    """Each site of the platform's that has a proxy. Raises `CannotStart`."""
    if isinstance(platform, Telegram):
        addresses = [platform.telegram_api_url or "https://api.telegram.org"]
    else:
        addresses = [
            platform.discord_api_url or "https://discord.com",
            platform.discord_gateway_url or "wss://gateway.discord.gg",
        ]
    found = {_site(address): proxy_for(address) for address in addresses}
    return [(site, proxy) for site, proxy in found.items() if proxy]


def _site(address: str) -> str:
    parts = urlsplit(address)
    return f"{parts.scheme.replace('ws', 'http')}://{parts.netloc.rpartition('@')[2]}"


async def examine(platform: Discord | Telegram) -> list[Finding]:
    try:
        found = routes(platform)
    except CannotStart as problem:
        return [Finding(False, str(problem))]
    findings = []
    for site, proxy in found:
        if fault := await _fault(site, proxy):
            return [Finding(False, f"{site} cannot be reached: {proxy} {fault}")]
        findings.append(Finding(True, f"{site} is reached through {proxy}."))
    return findings


async def _fault(site: str, proxy: Proxy) -> str | None:
    """Any answer from the site itself will do."""
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_PATIENCE)) as session:
            response = await session.head(site, proxy=proxy.url)
        status = response.status
        if status != HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return None
    except aiohttp.ClientHttpProxyError as refusal:
        status = refusal.status
    except aiohttp.ClientConnectorCertificateError:
        return "gives a certificate that is not trusted. Name its authority's in SSL_CERT_FILE."
    except aiohttp.ClientSSLError:
        return "failed at TLS. Most proxies' own addresses begin with http://, not https://."
    except aiohttp.ClientConnectorError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        return f"takes no connection ({why}). Check its host and port."
    except (aiohttp.ClientError, TimeoutError):
        return "does not answer as an HTTP proxy should. Check its host and port."
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return "wants a user and password that it knows. Write it as http://user:password@host:port"
    return f"answers {status}. Ask whoever runs it to allow that site."
