import { asRecord } from '@vitrina/shared/platform/is-record'
import { ANALYTICS_VENDORS, type AnalyticsVendor } from '@vitrina/shared/settings/analytics-ids'
import { createLocalStore } from '~/lib/local-store'

/** By vendor, so that one whom the owner connects later is asked about. */
export type Answers = Partial<Record<AnalyticsVendor, boolean>>

function parseAnswers(stored: unknown): Answers {
  const answers = ANALYTICS_VENDORS.map((vendor) => [vendor, asRecord(stored)[vendor]] as const)
  return Object.fromEntries(answers.filter(([, answer]) => typeof answer === 'boolean'))
}

export const consentStore = createLocalStore<Answers>({
  key: 'vitrina.consent',
  empty: {},
  parse: parseAnswers,
})
