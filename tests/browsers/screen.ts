import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver'
import { expect, onTestFinished, vi } from 'vitest'
import { shopUrl } from '../support/api'
import type { Engine } from './engines'
import { openBrowser, type Size } from './open-browser'
import { afterPaint, findFaults, isAtRest } from './page-scripts'

export const PHONE = { width: 390, height: 844 }
export const DESKTOP = { width: 1440, height: 900 }

const SCREENSHOTS = path.join(import.meta.dirname, 'screenshots')

/** Tries again until it works, since WebDriver waits for nothing that scripts draw. */
const soon = <Result>(attempt: () => Promise<Result>): Promise<Result> =>
  vi.waitFor(attempt, { timeout: 20_000, interval: 100 })

/** Nothing else can be used while a dialog is open. */
const REACHABLE = '[not(//dialog[@open]) or ancestor::dialog[@open]]'

/** A name that ends in "…" is only how it starts. */
function named(name: string): string {
  const is = (text: string): string =>
    name.endsWith('…') ? `starts-with(${text}, "${name.slice(0, -1)}")` : `${text} = "${name}"`
  return `[${is('normalize-space()')} or ${is('@aria-label')}]`
}

/** A browser as a person uses it: by the names of buttons, links and labels. */
export class Screen {
  constructor(
    readonly driver: WebDriver,
    private readonly fileFor: (name: string) => string,
  ) {}

  static async open(engine: Engine, size: Size, journey: string): Promise<Screen> {
    const fileFor = (name: string): string =>
      path.join(SCREENSHOTS, `${journey}-${name}.${engine.name}.png`)
    const screen = new Screen(await openBrowser(engine, size), fileFor)
    onTestFinished(({ task }) =>
      task.result?.state === 'fail' ? screen.save('failure') : undefined,
    )
    return screen
  }

  async go(address: string): Promise<void> {
    await this.driver.get(new URL(address, shopUrl).href)
    // The router takes over scrolling once the page has hydrated.
    const scrolling = (): Promise<string> =>
      this.driver.executeScript('return history.scrollRestoration')
    await soon(async () => expect(await scrolling()).toBe('manual'))
  }

  /** From the server's HTML, whose dates and amounts must be written as this browser writes them. */
  async reload(): Promise<void> {
    const address = await this.driver.getCurrentUrl()
    // A reload would keep the `scrollRestoration` that `go` waits for.
    await this.driver.get(`${shopUrl}/robots.txt`)
    await this.go(address)
  }

  /** The last, since a form's own button comes after the one that opened it. */
  private async find(xpath: string): Promise<WebElement> {
    for (const found of (await this.driver.findElements(By.xpath(xpath + REACHABLE))).toReversed())
      if (await this.driver.executeScript('return arguments[0].getClientRects().length > 0', found))
        return found
    throw new Error(`Nothing on the screen matches ${xpath}`)
  }

  private field(label: string): Promise<WebElement> {
    const isLabelled = `@id = //label${named(label)}/@for or ancestor::label${named(label)}`
    const isNamed = `self::*${named(label)} or @name = "${label}"`
    return this.find(`(//input | //textarea | //select)[${isLabelled} or ${isNamed}]`)
  }

  /** In the middle, clear of the bars that stay in view. */
  private async click(element: WebElement): Promise<void> {
    await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element)
    await element.click()
  }

  press(name: string): Promise<void> {
    const button = '(//button | //a | //*[@role="option"])[not(@disabled or @aria-disabled="true")]'
    return soon(async () => this.click(await this.find(button + named(name))))
  }

  /** A radio button or a checkbox. */
  choose(label: string): Promise<void> {
    return soon(async () => {
      const input = await this.field(label)
      if (!(await input.isSelected()))
        await this.click(await input.findElement(By.xpath('ancestor::label')))
      expect(await input.isSelected(), label).toBe(true)
    })
  }

  select(label: string, option: string): Promise<void> {
    return soon(async () => {
      const select = await this.field(label)
      await select.findElement(By.xpath(`.//option${named(option)}`)).click()
    })
  }

  private async overwrite(field: WebElement, text: string): Promise<void> {
    await this.click(field)
    await field.sendKeys(Key.chord(Key.CONTROL, 'a'))
    await field.sendKeys(text)
  }

  type(label: string, text: string): Promise<void> {
    return soon(async () => this.overwrite(await this.field(label), text))
  }

  search(text: string): Promise<void> {
    return soon(async () => this.overwrite(await this.find('//input[@type="search"]'), text))
  }

  attach(label: string, file: string): Promise<void> {
    return soon(async () => (await this.field(label)).sendKeys(file))
  }

  async sees(text: string): Promise<void> {
    const read = (): Promise<string> => this.driver.executeScript('return document.body.innerText')
    await soon(async () => expect((await read()).replace(/\s+/g, ' ')).toContain(text))
  }

  /** Saves a screenshot, and fails the test at its end if the page has faults. */
  async look(name: string): Promise<void> {
    await soon(async () => expect(await this.driver.executeScript(isAtRest), name).toBe(true))
    await this.save(name)
    expect.soft(await this.driver.executeScript(findFaults), name).toEqual([])
  }

  private async save(name: string): Promise<void> {
    // WebKit would give the last frame that it painted.
    await this.driver.executeAsyncScript(afterPaint)
    mkdirSync(SCREENSHOTS, { recursive: true })
    writeFileSync(this.fileFor(name), await this.driver.takeScreenshot(), 'base64')
  }
}
