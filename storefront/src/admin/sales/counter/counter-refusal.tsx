import type { ReactElement } from 'react'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { TextAnchor } from '~/ui/text-link'

const EXPLAINED = ['out_of_stock', 'price_changed', 'key_reused', 'unavailable'] as const
const HAS_A_FIELD = /^(customer\.|address\.|invoice\.|(note|deposit|payBy|cashReceived)$)/

export function CounterRefusal({ error }: { error: unknown }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const refusal = error instanceof ApiError ? error : null
  const code = EXPLAINED.find((each) => each === refusal?.code)
  const [, problem] =
    Object.entries(refusal?.fields ?? {}).find(([path]) => !HAS_A_FIELD.test(path)) ?? []
  return (
    <Alert tone="danger">
      {code
        ? t(refusal?.details.without ? 'counter.refused.promotion' : `counter.refused.${code}`)
        : (problem ?? errorMessage(error))}{' '}
      {code === 'key_reused' && (
        <TextAnchor href="/admin/orders" target="_blank">
          {t('counter.seeOrders')}
        </TextAnchor>
      )}
    </Alert>
  )
}
