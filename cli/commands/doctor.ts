import { examineEnvFile, examineMemory, examineNode } from '../doctor/examine-machine'
import { examinePayments } from '../doctor/examine-payments'
import { examineShop } from '../doctor/examine-shop'
import { describeFinding, failure, ok, type Finding } from '../doctor/finding'
import { ENV_FILE, loadSettings, type Settings } from '../settings/read-settings'
import { Failure } from '../system/failure'
import { readArguments } from '../system/read-arguments'
import { reword, type Command, type Distribution } from './command'

async function examineSettings(withPayments: boolean, ownUrl?: string): Promise<Finding[]> {
  let settings: Settings
  try {
    settings = loadSettings()
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    return error.message.split('\n').map((problem) => failure('Variables', problem))
  }
  const shop = `${settings.isPublic ? 'a public' : 'a local'} shop at ${settings.publicUrl}`
  return [
    ok('Variables', `Valid, for ${shop}`),
    ...(await examineShop(settings, ownUrl)),
    ...(withPayments ? await examinePayments(settings) : []),
  ]
}

async function runDoctor(args: string[], distribution?: Distribution): Promise<number> {
  const { values } = readArguments({
    args,
    options: { strict: { type: 'boolean' }, payments: { type: 'boolean' } },
  })
  const findings = [
    examineNode(),
    examineMemory(),
    ...examineEnvFile(ENV_FILE),
    ...(await examineSettings(Boolean(values.payments), distribution?.ownUrl)),
  ]
  console.log(reword(findings.map(describeFinding).join('\n'), distribution))
  const levels = findings.map(({ level }) => level)
  return levels.includes('failure') || (values.strict && levels.includes('warning')) ? 1 : 0
}

export const doctor: Command = {
  help: `Usage: npm run vitrina -- doctor [--strict] [--payments]

Checks this machine and the shop's settings, and says what to do about each problem. It changes
nothing, and the shop may be running or not. While a variable is wrong, it stops at the variables.

The exit code is 1 after a failure (✗), and otherwise 0.

  --strict     Also exit with 1 after a warning (!)
  --payments   Also create, read and close an unpaid payment at each provider that has test keys`,
  run: runDoctor,
}
