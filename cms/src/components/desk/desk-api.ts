import { useTranslation } from '@payloadcms/ui'
import type { RefusalBody } from '@vitrina/shared/refusals/refusal'
import { useSay } from './use-say'

export class DeskError extends Error {
  constructor(
    message: string,
    readonly refusal?: RefusalBody['error'],
  ) {
    super(message)
  }
}

export function queryOf(values: object): string {
  return String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)))
}

type Ask = <Answer>(path: string, query: object, body?: object) => Promise<Answer>

/** Calls `/api/translations`, and fails with a `DeskError` in the person's language. */
export function useDeskApi(): Ask {
  const { i18n } = useTranslation()
  const say = useSay()
  return async (path, query, body) => {
    const url = `/api/translations${path}?${queryOf({ ...query, locale: i18n.language })}`
    const headers = { 'Content-Type': 'application/json' }
    const sending = body && { method: 'POST', headers, body: JSON.stringify(body) }
    const response = await fetch(url, sending).catch(() => null)
    const answer = await response?.json().catch(() => null)
    if (response?.ok && answer) return answer
    throw new DeskError(answer?.error?.message ?? say('desk.offline'), answer?.error)
  }
}
