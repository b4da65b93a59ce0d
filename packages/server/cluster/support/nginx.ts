import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../test/support/scratch.ts';
import { end, eventually, freePort } from './processes.ts';

const DEPLOYED = new URL('../../../../deploy/nginx.conf', import.meta.url);
/** Only root has it on PATH. */
const NGINX = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

interface Answer {
  readonly status: number | undefined;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

function signCertificate(folder: string): string {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem';
  const names = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  const args = `req -x509 ${key} ${names} -days 1 -out fullchain.pem`.split(' ');
  execFileSync('openssl', args, { cwd: folder, stdio: 'ignore' });
  return readFileSync(join(folder, 'fullchain.pem'), 'utf8');
}

/** The deployed file, with only its ports and its paths changed. */
function relocate(changes: Record<string, string>): string {
  return Object.entries(changes).reduce(
    (file, [from, to]) => {
      if (!file.includes(from)) throw new Error(`nginx.conf no longer has "${from}"`);
      return file.replaceAll(from, to);
    },
    readFileSync(DEPLOYED, 'utf8'),
  );
}

/** An nginx of the test's own, in front of the nodes on these ports. */
export async function startNginx([first, second]: readonly number[]) {
  const folder = scratchFolder();
  // Under root, the workers are another user.
  chmodSync(folder, 0o755);
  const ca = signCertificate(folder);
  const [plain, port] = await Promise.all([freePort(), freePort()]);
  const site = relocate({
    '127.0.0.1:4173 ': `127.0.0.1:${first} `,
    '127.0.0.1:4174 ': `127.0.0.1:${second} `,
    'listen 80;': `listen 127.0.0.1:${plain};`,
    'listen 443 ': `listen 127.0.0.1:${port} `,
    'listen [::]': '# listen [::]',
    '/etc/letsencrypt/live/games.example.org': folder,
    '/var/log/nginx': folder,
  });
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join('\n');
  const main = `daemon off; pid nginx.pid; events {} http { access_log other.log; ${paths}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'main.log'];
  const child = spawn(NGINX, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  onTestFinished(() => end(child, 'SIGTERM'));

  const url = `https://127.0.0.1:${port}`;
  const ask = (path: string, options: RequestOptions = {}, body?: string | Buffer) =>
    new Promise<Answer>((resolve, reject) => {
      request(url + path, { ca, agent: false, ...options }, (response) => {
        const { statusCode: status, headers } = response;
        text(response).then((body) => resolve({ status, headers, body }), reject);
      })
        .on('error', reject)
        .end(body);
    });
  await eventually(() => ask('/healthz'));
  const logs = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.log'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('');
  return { url, plainUrl: `http://127.0.0.1:${plain}`, ca, ask, logs };
}
