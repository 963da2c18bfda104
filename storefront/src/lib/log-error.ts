import { redactError } from '@vitrina/shared/platform/redact'

const ERROR_LEVEL = 50

/** A line of JSON, like the CMS's. */
export function logError(error: unknown): void {
  const line = { level: ERROR_LEVEL, time: Date.now(), name: 'storefront', err: redactError(error) }
  console.error(JSON.stringify(line))
}
