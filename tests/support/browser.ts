import { AxeBuilder } from '@axe-core/playwright'
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
  type Route,
} from '@playwright/test'
import { ownerLogin, shopUrl } from './api'

export { expect }

export const PHONE = { width: 390, height: 844 }

/** Chrome logs every 4xx answer, and a refusal is a normal part of a journey. */
const REFUSED_REQUEST = /^Failed to load resource: .* status of 4\d\d/

/** Only for what needs the scripts themselves, such as cutting the signal. Taps don't: they are kept. */
export function scriptsHaveRun(page: Page) {
  // The router takes over scrolling once the page has hydrated.
  return page.waitForFunction(() => history.scrollRestoration === 'manual')
}

/** Holds a page's scripts back, as a slow line would, until the returned function is called. */
export async function holdScripts(page: Page) {
  let release
  const held = new Promise((resolve) => (release = resolve))
  await page.route('/assets/*.js', (route) => held.then(() => route.continue()))
  return release
}

/** When `action` has a /cms form filled in again, the field takes no typing that this would undo. */
export async function expectLockedForRefill(field: Locator, action: () => Promise<unknown>) {
  const page = field.page()
  let hold
  const held = new Promise<Route>((resolve) => (hold = resolve))
  await page.route('/cms/**', (route) =>
    route.request().postData()?.includes('"renderAllFields":true') ? hold(route) : route.fallback(),
  )
  await action()
  const refill = await held
  await expect(field).not.toBeEditable()
  await refill.continue()
  await expect(field).toBeEditable()
  await page.unroute('/cms/**')
}

export const testWithErrors = base

/** Also fails on a console error or an uncaught exception. */
export const test = testWithErrors.extend({
  context: async ({ context }, run) => {
    const errors: string[] = []
    context.on('weberror', (failure) => errors.push(String(failure.error())))
    context.on('console', (message) => {
      if (message.type() === 'error' && !REFUSED_REQUEST.test(message.text()))
        errors.push(message.text())
    })
    await run(context)
    expect(errors, 'errors in the browser').toEqual([])
  },
})

/** Leaves the sign-in cookie in the context, without the login page. */
export async function signInBrowser(
  context: BrowserContext,
  { email, password } = ownerLogin,
  origin = shopUrl,
) {
  const response = await context.request.post(`${origin}/api/users/login`, {
    data: { email, password },
    headers: { Origin: origin },
  })
  await expect(response).toBeOK()
}

export async function expectAccessible(page: Page) {
  // Halfway through a fade, text has less contrast than it ends with.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  )
  const { violations } = await new AxeBuilder({ page })
    // A preview is a whole page of its own, whose landmarks axe would count as this one's.
    .exclude('[data-preview]')
    .options({ resultTypes: ['violations'] })
    // The default mode opens another page for each check, which only frames need.
    .setLegacyMode(page.frames().length === 1)
    .analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([])
}

export const tap = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' }).tap()

/** The value beside a label in a list of facts. */
export const rowOf = (within, label) =>
  within.locator('dt').getByText(label, { exact: true }).locator('+ dd')
