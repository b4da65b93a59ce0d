// Who a request is from, and where it thinks that this server is.
import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { StartError } from '../start-error.ts';

/** A home or a school is given a whole prefix, and can use any address within it. */
const IPV6_PREFIX_BYTES = 7;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
/** Containers' bridges and VPNs, which a phone on the same Wi-Fi cannot reach. */
const UNREACHABLE_INTERFACE =
  /^(docker|br-[\da-f]{12}|veth(?!ernet)|virbr|cni|podman|lx[cd]|flannel|vbox|vmnet|u?tun|tap|wg|ppp|ipsec|zt)|vpn|tailscale|zerotier|wireguard|nordlynx|wsl/i;
/** Usually for virtual machines, but a real network can be bridged too. */
const VIRTUAL_INTERFACE = /^br|vEthernet|virtual|vmware/i;

/** How a server is reached. */
export interface AddressSettings {
  readonly publicUrl: string | undefined;
  readonly lan: boolean;
  readonly trustProxy: boolean;
}

function parseUrl(text: string | undefined): URL | undefined {
  const url = text !== undefined && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

function hops({ headers }: Pick<IncomingMessage, 'headers'>, header: string): string[] {
  return (headers[header]?.toString().split(',') ?? []).map((hop) => hop.trim());
}

/** The site and the socket are at the root, so a public address is an origin and no more. */
export function readPublicUrl(text: string): string {
  const url = parseUrl(text);
  if (url?.href.slice(url.origin.length) === '/') return url.origin;
  throw new StartError({ code: 'bad-public-url', params: { url: text } });
}

/** This computer's address on its network, as it is now. */
export function networkAddress(interfaces = networkInterfaces()): string | undefined {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(() => !UNREACHABLE_INTERFACE.test(name))
      .map(({ address }) => {
        const range = ipaddr.parse(address).range();
        const isUnlikely = VIRTUAL_INTERFACE.test(name) || range === 'linkLocal';
        return { address, rank: Number(isUnlikely) * 2 + Number(range !== 'private') };
      }),
  );
  return found.sort((a, b) => a.rank - b.rank)[0]?.address;
}

/** What a client is counted under. Only the last hop is the proxy's own word. */
export function addressOf(
  request: Pick<IncomingMessage, 'headers'>,
  peer: string,
  { trustProxy }: AddressSettings,
): string {
  const forwarded = trustProxy ? hops(request, 'x-forwarded-for').at(-1) : undefined;
  // Some proxies add the client's port.
  const bare = forwarded?.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  const text = [bare, peer].find((each) => each !== undefined && ipaddr.isValid(each));
  if (text === undefined) return 'unknown';
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.toString();
  return address.toByteArray().slice(0, IPV6_PREFIX_BYTES).join(':');
}

/** The hosts that a request may have been sent to, the likeliest first. */
function hostsOf(request: IncomingMessage, { trustProxy }: AddressSettings): string[] {
  const forwarded = trustProxy ? hops(request, 'x-forwarded-host').slice(0, 1) : [];
  return [...forwarded, ...hops(request, 'host')];
}

/**
 * Whether a handshake is from this server's own site, or from no page at all. Any host name will
 * do, as a school's may be anything. A page that rebinds its name to this server gains only what a
 * stranger has, since there are no cookies and no trusted addresses.
 */
export function isOwnPage(request: IncomingMessage, settings: AddressSettings): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (origin === undefined) {
    // A script tag sends no origin, and could poll by JSONP.
    const isJsonp = new URLSearchParams(request.url?.replace(/^[^?]*/, '')).has('j');
    return !isJsonp && site !== 'cross-site' && site !== 'same-site';
  }
  const page = parseUrl(origin);
  if (!page) return false;
  const isAt = (host: string): boolean => parseUrl(`${page.protocol}//${host}`)?.host === page.host;
  return page.origin === settings.publicUrl || hostsOf(request, settings).some(isAt);
}

/** What the links given to a client begin with. Its headers can mislead nobody but itself. */
export function linkOrigin(request: IncomingMessage, settings: AddressSettings): string {
  if (settings.publicUrl !== undefined) return settings.publicUrl;
  const isSecure = /^(https|wss)$/.test(hops(request, 'x-forwarded-proto')[0] ?? '');
  const { localPort = 0 } = request.socket;
  const used =
    parseUrl(request.headers.origin) ??
    parseUrl(`${isSecure ? 'https' : 'http'}://${hostsOf(request, settings)[0] ?? ''}`) ??
    new URL(`http://localhost:${localPort}`);
  const network = settings.lan && LOOPBACK_HOST.test(used.hostname) ? networkAddress() : undefined;
  return network === undefined ? used.origin : `http://${network}:${localPort}`;
}
