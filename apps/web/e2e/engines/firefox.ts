import process from 'node:process';
import { launch } from 'puppeteer-core';
import { type Browser, WINDOW } from './browser.ts';

/** Puppeteer's profile already turns off updates, telemetry and Safe Browsing. */
const NO_BACKGROUND_TRAFFIC = {
  // The site is reached by its IP address, so no name need resolve.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.region.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
};

/** Firefox, over WebDriver BiDi: Debian has no geckodriver. */
export async function startFirefox(): Promise<Browser> {
  const firefox = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: WINDOW,
    extraPrefsFirefox: { ...NO_BACKGROUND_TRAFFIC, 'intl.accept_languages': 'en-GB' },
    // Without this, a release ignores the profile's request not to fetch remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    timeout: 0,
  });
  const page = await firefox.newPage();
  page.setDefaultTimeout(0);
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (script, ...values) => page.evaluate(script as never, ...(values as [])),
    click: (x, y) => page.mouse.click(x, y),
    close: () => firefox.close(),
  };
}
