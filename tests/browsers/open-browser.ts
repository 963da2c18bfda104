import path from 'node:path'
import { BrowsingContext, Builder, type WebDriver } from 'selenium-webdriver'
import { expect, onTestFinished } from 'vitest'
import { systemEnvironment } from '../../cli/settings/system-environment'
import { startChild } from '../../cli/system/child'
import { freePort, LOOPBACK } from '../../cli/system/ports'
import { waitUntilReady } from '../../cli/system/run'
import { scratch } from '../../cli/testing/scratch'
import { shopUrl } from '../support/api'
import type { Engine } from './engines'
import { startGate } from './gate'
import { noteErrors } from './page-scripts'

export interface Size {
  width: number
  height: number
}

async function startDriver({ name, driver, env, home: files }: Engine): Promise<string> {
  const [port, home] = [await freePort(), scratch(files)]
  const folders = { HOME: home, TMPDIR: home, XDG_CONFIG_HOME: path.join(home, '.config') }
  const server = startChild({
    name: `The driver of ${name}`,
    command: [...driver(), `--port=${port}`],
    cwd: home,
    env: { ...systemEnvironment(), ...env, ...folders },
  })
  onTestFinished(server.stop)
  const url = `http://${LOOPBACK}:${port}`
  await waitUntilReady(server, async () => Boolean(await fetch(`${url}/status`).catch(() => null)))
  return url
}

async function sizePage(driver: WebDriver, { width, height }: Size): Promise<void> {
  const page = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() })
  await page.setViewport(width, height)
}

async function sizeWindow(driver: WebDriver, { width, height }: Size): Promise<void> {
  const toolbar = await driver.executeScript<number>('return outerHeight - innerHeight')
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar })
}

/** In Spanish, which runs longer, and with a new profile. It closes when the test ends. */
export async function openBrowser(engine: Engine, size: Size): Promise<WebDriver> {
  const { sizesByBidi, beforeEachPage } = engine
  const capabilities = engine.capabilities()
  const gate = await startGate(beforeEachPage ? [noteErrors, beforeEachPage] : [noteErrors])
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await startDriver(engine))
    .withCapabilities({
      ...capabilities,
      proxy: { proxyType: 'manual', httpProxy: gate, sslProxy: gate },
      ...(sizesByBidi && { webSocketUrl: true }),
    })
    .build()
  onTestFinished(() => driver.quit())

  await driver.get(`${shopUrl}/en/about`)
  await driver.manage().addCookie({ name: 'locale', value: 'es' })
  await (sizesByBidi ? sizePage : sizeWindow)(driver, size)
  await expect.poll(() => driver.executeScript('return innerWidth')).toBe(size.width)
  return driver
}
