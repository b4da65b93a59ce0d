import process from 'node:process';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { type Browser, WINDOW } from './browser.ts';

const START_TIMEOUT_MS = 120_000;

/**
 * WebKitGTK's MiniBrowser, over WebDriver. It needs a display. It has no updater, sync or telemetry,
 * so there is no background traffic to turn off.
 */
export async function startWebKit(): Promise<Browser> {
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService('WebKitWebDriver', {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`, '--host=127.0.0.1'],
    env: {
      ...process.env,
      LANGUAGE: 'en_GB',
      LC_ALL: 'C.UTF-8',
      // Without a graphics card, compositing is slow. Nor is there a desktop to talk to.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
      GIO_USE_PROXY_RESOLVER: 'dummy',
    },
  });
  const executor = new Executor(new HttpClient(await service.start(START_TIMEOUT_MS)));
  const driver = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  await driver.manage().window().setRect(WINDOW);
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
    close: () => driver.quit(),
  };
}
