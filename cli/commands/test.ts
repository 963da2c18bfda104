import { combine, describeTally } from '../checks/outcome'
import { describeStep, runSteps } from '../checks/run-steps'
import { selectSteps } from '../checks/select-steps'
import { TEST_SHOP_LOG } from '../checks/start-test-shop'
import { Failure } from '../system/failure'
import { secondsSince } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import { isStopping, makeScratch } from '../system/shutdown'
import type { Command } from './command'

async function runTests(args: string[]): Promise<number> {
  // --all changes nothing, but people's scripts pass it.
  const options = { all: { type: 'boolean' } } as const
  const { positionals } = readArguments({ args, options, allowPositionals: true })
  const selection = selectSteps(positionals)
  const results = await runSteps(selection, makeScratch())
  if (isStopping()) return 1
  const total = combine(results)
  if (total.passed + total.failed + total.skipped === 0) {
    throw new Failure(`No test file matches "${selection.filters.join('" or "')}".`)
  }

  console.log(`\n${results.map(describeStep).join('\n')}\n`)
  if (results.some(({ name, failed }) => failed > 0 && ['api', 'browser'].includes(name))) {
    console.log(`The test shop's log is in ${TEST_SHOP_LOG}.`)
  }
  console.log(`Finished in ${secondsSince(0)}.\n${describeTally(total)}`)
  return total.failed > 0 ? 1 : 0
}

export const test: Command = {
  help: `Usage: npm test [-- STEP... FILE...]

Runs every step but faults, or those that you name. Any other word chooses test files by part of
their path. --all is accepted and changes nothing.

  format      Prettier
  lint        ESLint
  types       TypeScript, in every package
  generated   Payload's generated files are current
  unit        The tests beside the sources
  api         tests/api, against a throwaway demo shop
  browser     tests/e2e, against another, in Chrome or Chromium (CHROME_PATH, else PATH)
  faults      tests/faults, which break shops of their own while orders flow (npm run test:faults)

Examples:
  npm test -- lint types
  npm test -- api orders`,
  run: runTests,
}
