import { createServer } from 'node:http';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { networkAddress } from '../src/http/addresses.ts';
import { listen, type Listening, LOOPBACK } from '../src/http/listen.ts';

const hasIpv6 = Object.values(networkInterfaces()).some((addresses) =>
  addresses?.some(({ address }) => address === '::1'),
);

function hello(port: number, host: string): Promise<Listening> {
  return listen(
    createServer((_, response) => response.end('hello')),
    port,
    host,
  );
}

describe.runIf(hasIpv6)('loopback', () => {
  test('answers at both addresses of localhost, and gives both up', async () => {
    const server = await hello(0, LOOPBACK);
    const urls = ['127.0.0.1', '[::1]'].map((host) => `http://${host}:${server.port}/`);
    for (const url of urls) expect(await (await fetch(url)).text()).toBe('hello');
    await server.close();
    for (const url of urls) await expect(fetch(url)).rejects.toThrow();
  });

  test('is refused if another program has the port at one of them', async () => {
    const other = await hello(0, '::1');
    onTestFinished(() => other.close());
    await expect(hello(other.port, LOOPBACK)).rejects.toMatchObject({
      problem: { code: 'port-in-use' },
    });
  });
});

test.each<[Record<string, string>, string | undefined]>([
  [{ docker0: '172.17.0.1', tun0: '10.8.0.2', wlan0: '192.168.1.9' }, '192.168.1.9'],
  [{ 'vEthernet (Default Switch)': '172.20.0.1', 'Wi-Fi': '192.168.1.9' }, '192.168.1.9'],
  [{ en5: '169.254.3.4', en0: '10.0.0.7' }, '10.0.0.7'],
  [{ virbr0: '192.168.122.1', 'br-lan': '192.168.1.9' }, '192.168.1.9'],
  [{ docker0: '172.17.0.1', 'br-0a1b2c3d4e5f': '172.18.0.1', utun3: '10.8.0.2' }, undefined],
  [{}, undefined],
])('of %j, a phone is given %s', (addresses, chosen) => {
  const interfaces = Object.entries(addresses).map(([name, address]) => [
    name,
    [{ address, family: 'IPv4', internal: false } as NetworkInterfaceInfo],
  ]);
  expect(networkAddress(Object.fromEntries(interfaces))).toBe(chosen);
});
