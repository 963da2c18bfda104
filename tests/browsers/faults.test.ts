import { expect, test } from 'vitest'
import { ENGINES } from './engines'
import { findFaults } from './page-scripts'
import { PHONE, Screen } from './screen'

// The journeys pass by finding no faults, so each browser first shows that it can find them.

test.for(ENGINES)('$name reports a page’s error and its overflow', async (engine) => {
  const screen = await Screen.open(engine, PHONE, 'faults')
  await screen.go('/contact')
  await screen.driver.executeScript(() => {
    document.body.style.width = '500px'
    console.error('logged')
    reportError(new Error('thrown'))
  })
  expect(await screen.driver.executeScript(findFaults)).toEqual([
    '/contact: logged',
    expect.stringMatching(/thrown|Script error/),
    'The page is 500 px wide',
  ])
})
