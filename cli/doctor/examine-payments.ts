import { translate } from '@vitrina/shared/i18n/translate'
import type { ProviderTrials, Trial } from '@vitrina/shared/operations/payment-trials'
import { PAYMENT_PROVIDERS } from '@vitrina/shared/sales/payment-providers'
import type { Settings } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { hasShop, reachCms } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { failure, ok, warning, type Finding } from './finding'

function judgeTrial(title: string, trial: Trial, isPlain: boolean): Finding {
  const method = translate('en', `payment.${trial.method}`)
  const way = method === title ? 'Checkout' : method
  const name = trial.withMonths ? `${way}, in interest-free months` : way
  if (trial.failure) {
    const { step, reason } = trial.failure
    const text = `${name}: the shop could not ${step} a test payment (${reason})`
    return isPlain
      ? failure(title, `${text}: don't offer it until that is mended.`)
      : warning(title, `${text}: turn it on in your account, or leave it off in Settings.`)
  }
  const done = trial.wasClosed
    ? 'created, read and closed'
    : 'created and read (it has no closing: it charges nothing until the shop captures it)'
  return ok(title, `${name}: a test payment was ${done}`)
}

export function judgeTrials(providers: ProviderTrials[]): Finding[] {
  const findings = providers.flatMap(({ name, skipped, trials }) => {
    const { title } = PAYMENT_PROVIDERS[name]
    if (skipped === 'unconnected') return []
    if (skipped === 'live')
      return warning(title, 'Its live keys work, and no payment was tried: that takes test keys.')
    if (skipped === 'unreadable') return failure(title, translate('en', 'connection.unreadable'))
    if (skipped) return failure(title, translate('en', `connection.problem.${skipped}`))
    return trials.map((trial, index) => judgeTrial(title, trial, index === 0))
  })
  if (findings.length > 0) return findings
  return [warning('Payments', 'No provider is connected: connect one in Settings, with test keys.')]
}

/** Keys that were saved in Settings are in the database, so a stopped local one is started. */
export async function examinePayments(settings: Settings): Promise<Finding[]> {
  try {
    const cms = hasShop(settings)
      ? await reachCms(settings, { asItIs: true })
      : { env: { ...settings.environment, PUBLIC_URL: settings.publicUrl } }
    return judgeTrials((await runCmsCommand(cms, 'try-payments')) as ProviderTrials[])
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    return [failure('Payments', error.message)]
  }
}
