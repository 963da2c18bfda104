import type { z } from 'zod'
import { Failure } from '../system/failure'
import { VARIABLES, type VariableName } from './variables'

export type Values = { [Name in VariableName]: z.output<(typeof VARIABLES)[Name]['schema']> }

/** With one of these missing the CMS would leave the service out, and not say why. */
const TOGETHER: VariableName[][] = [
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'],
  ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
]
const NEEDED_BY: [VariableName, VariableName[]][] = [
  ['MAIL_FROM', ['SMTP_URL']],
  ['S3_BUCKET', ['S3_ENDPOINT', 'S3_REGION']],
  ...TOGETHER.flatMap((names) =>
    names.map((name): [VariableName, VariableName[]] => [name, names]),
  ),
]

/** Fails with a line for each problem. No line repeats a value, which may be a password. */
export function readVariables(environment: NodeJS.ProcessEnv): Values {
  const problems: string[] = []
  const values = Object.entries(VARIABLES).map(([name, { schema, expected }]) => {
    const result = schema.safeParse(environment[name] || undefined)
    if (!result.success) problems.push(`${name} must be ${expected}.`)
    return [name, result.data]
  })
  for (const [name, others] of NEEDED_BY) {
    const given = others.find((other) => environment[other])
    if (given && !environment[name]) problems.push(`${name} must be set along with ${given}.`)
  }
  if (problems.length > 0) throw new Failure(problems.join('\n'))
  return Object.fromEntries(values) as Values
}
