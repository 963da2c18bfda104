import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'
import { ownerLogin, shopUrl } from './api'

export { expect }

export const PHONE = { width: 390, height: 844 }

/** Chrome logs every 4xx answer, and a refusal is a normal part of a journey. */
const REFUSED_REQUEST = /^Failed to load resource: .* status of 4\d\d/

/**
 * A page's scripts start after its first paint, which may be after its load event.
 * The router exists before the page answers clicks, and takes over scrolling once it does.
 */
function waitForScripts(page: Page) {
  for (const method of ['goto', 'reload']) {
    const navigate = page[method].bind(page)
    page[method] = async (...args) => {
      const response = await navigate(...args)
      await page.waitForFunction(
        () => !window.__reactRouterContext || history.scrollRestoration === 'manual',
      )
      return response
    }
  }
}

export const testWithErrors = base.extend({
  context: ({ context }, run) => run(context.on('page', waitForScripts)),
})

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
    .options({ resultTypes: ['violations'] })
    // The default mode opens another page for each check, which only frames need.
    .setLegacyMode(page.frames().length === 1)
    .analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([])
}
