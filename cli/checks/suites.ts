import path from 'node:path'
import { z } from 'zod'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { ROOT } from '../bootstrap/paths.js'
import { check, withTally, type Outcome, type Tally } from './outcome'

export interface SuiteRun {
  env: NodeJS.ProcessEnv
  filters: string[]
  /** Where the runner writes its counts. */
  reportFile: string
  onLine?: (line: string) => void
}

const vitestReport = z
  .object({
    numPassedTests: z.number(),
    numFailedTests: z.number(),
    numPendingTests: z.number(),
  })
  .transform((report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }))

const playwrightReport = z
  .object({
    stats: z.object({ expected: z.number(), unexpected: z.number(), skipped: z.number() }),
  })
  .transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected,
    skipped: stats.skipped,
  }))

function readTally(file: string, schema: z.ZodType<Tally>): Tally | undefined {
  return schema.safeParse(JSON.parse(readIfPresent(file) || '{}')).data
}

export async function runVitest(config: string, suite: SuiteRun): Promise<Outcome> {
  const { env, filters, reportFile, onLine } = suite
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportFile}`]
  // A filter may be meant for another suite.
  const files = filters.length > 0 ? ['--passWithNoTests', ...filters] : []
  const run = await check({
    name: 'Vitest',
    command: ['node_modules/.bin/vitest', 'run', `--config=${config}`, ...reporters, ...files],
    cwd: ROOT,
    // Vitest colours its output even in a pipe.
    env: process.stdout.isTTY ? env : { ...env, NO_COLOR: '1' },
    onLine,
  })
  return withTally(run, readTally(reportFile, vitestReport))
}

export async function runPlaywright({ env, filters, reportFile }: SuiteRun): Promise<Outcome> {
  const files = filters.length > 0 ? ['--pass-with-no-tests', ...filters] : []
  const run = await check({
    name: 'Playwright',
    command: ['node_modules/.bin/playwright', 'test', '--reporter=list,json', ...files],
    cwd: path.join(ROOT, 'tests'),
    env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile },
  })
  return withTally(run, readTally(reportFile, playwrightReport))
}
