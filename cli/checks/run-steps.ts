import path from 'node:path'
import { buildApps } from '../build/build-apps'
import { findMongod } from '../database/find-mongod'
import { systemEnvironment } from '../settings/system-environment'
import { describeError } from '../system/failure'
import { report, secondsSince } from '../system/progress'
import { isStopping } from '../system/shutdown'
import { ensureBrowser } from './ensure-browser'
import { describeTally, verdict, type Outcome } from './outcome'
import type { Selection, StepName } from './select-steps'
import { copyTestShop, startTestShop } from './start-test-shop'
import { checkFormat, checkGenerated, checkLint, checkTypes } from './static-checks'
import { runPlaywright, runVitest, type SuiteRun } from './suites'

export interface StepResult extends Outcome {
  name: string
  time: string
}

export function describeStep(result: StepResult): string {
  const mark = result.failed > 0 ? '✗' : '✓'
  return `${mark} ${result.name.padEnd(10)}${result.time.padStart(8)}  ${describeTally(result)}`
}

/** One lane builds the shop and tests it, while the other does what needs no shop. */
export async function runSteps(selection: Selection, scratch: string): Promise<StepResult[]> {
  const { steps, filters } = selection
  const needsShop = steps.includes('api') || steps.includes('browser')
  const results: StepResult[] = []

  function finish(name: string, start: number, outcome: Outcome): void {
    if (isStopping()) return
    const result = { ...outcome, name, time: secondsSince(start) }
    if (result.failed > 0) console.log(`\n${result.output}\n`)
    report(describeStep(result))
    results.push(result)
  }

  async function perform(name: StepName, work: () => Promise<Outcome>): Promise<void> {
    if (!steps.includes(name) || isStopping()) return
    const start = performance.now()
    report(`· ${name}…`)
    finish(name, start, await work().catch((error) => verdict(false, describeError(error))))
  }

  function suite(name: StepName, env: NodeJS.ProcessEnv): SuiteRun {
    return { env, filters, reportFile: path.join(scratch, `${name}.json`) }
  }

  async function withoutShop(): Promise<void> {
    await perform('format', checkFormat)
    await perform('lint', checkLint)
    await perform('unit', () => runVitest('vitest.config.ts', suite('unit', systemEnvironment())))
    // These two read and write files that a build does too. The other lane reports its failure.
    if (needsShop) await buildApps().catch(() => undefined)
    await perform('generated', checkGenerated)
    await perform('types', checkTypes)
  }

  async function withShop(): Promise<void> {
    const start = performance.now()
    const env = await startTestShop(path.join(scratch, 'data')).catch((error) =>
      finish('shop', start, verdict(false, describeError(error))),
    )
    if (!env) return
    const hasBothSuites = steps.includes('api') && steps.includes('browser')
    const startCopy = hasBothSuites && (await copyTestShop(env, path.join(scratch, 'copy')))
    await Promise.all([
      perform('api', () => runVitest('tests/vitest.config.ts', suite('api', env))),
      perform('browser', async () => {
        await ensureBrowser()
        return runPlaywright(suite('browser', startCopy ? await startCopy() : env))
      }),
    ])
  }

  /** Its tests start shops of their own, and print their figures as they go. */
  async function withFaults(): Promise<Outcome> {
    await Promise.all([buildApps(), findMongod()])
    const run = {
      ...suite('faults', systemEnvironment()),
      onLine: (line: string) => console.log(line),
    }
    return { ...(await runVitest('tests/faults/vitest.config.ts', run)), output: '' }
  }

  await Promise.all([withoutShop(), needsShop && withShop()])
  await perform('faults', withFaults)
  return results
}
