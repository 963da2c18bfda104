import { chakra } from '@chakra-ui/react'
import { changedByPercent } from '@vitrina/shared/catalog/bulk-change'
import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { FormFooter } from '~/admin/ui/form-footer'
import { fieldsOf, useSend } from '~/forms/use-send'
import { isUnanswered } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Dialog } from '~/ui/dialog'
import { SelectField } from '~/ui/select'
import { toast } from '~/ui/toast'
import { BULK_ACTIONS, changeOf, type BulkAction } from './bulk-actions'
import { BulkValue } from './bulk-value'

type BulkDialogProps = { rows: StaffProductRow[]; onChanged: () => void; onClose: () => void }

export function BulkDialog({ rows, onChanged, onClose }: BulkDialogProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const errorMessage = useErrorMessage()
  const formId = useId()
  const [action, setAction] = useState<BulkAction>('feature')
  const [typed, setTyped] = useState('')
  const [wasTried, setTried] = useState(false)
  const change = changeOf(action, typed)
  const count = rows.length

  function explain(error: unknown): string {
    if (isUnanswered(error)) return t('products.bulk.unanswered')
    const fields = fieldsOf(error)
    const named = rows.flatMap(({ name }, index) => {
      const problem = fields[`ids.${index}`]
      return problem ? `${name}: ${problem}` : []
    })
    return named[0] ?? errorMessage(error)
  }

  const { send, isBusy, failure } = useSend(
    async (api) => {
      const body = { ...change, ids: rows.map(({ id }) => id) }
      await api('/api/staff/products', { method: 'PATCH', body })
      toast({ title: t('products.bulk.done', { count }) })
      onChanged()
    },
    { keepsFailure: true },
  )

  function apply(event: SyntheticEvent): void {
    event.preventDefault()
    setTried(true)
    if (change) void send()
  }

  function choose(value: string): void {
    setAction(BULK_ACTIONS.find((each) => each === value) ?? action)
    setTyped('')
    setTried(false)
  }

  function priceChange({ price }: StaffProductRow): string {
    const after = change?.percent ? changedByPercent(price, change.percent) : change?.price
    return after === undefined ? '' : `${money(price)} → ${money(after)}`
  }

  const footer = (
    <FormFooter formId={formId} isBusy={isBusy} onCancel={onClose}>
      {t('products.bulk.apply')}
    </FormFooter>
  )

  return (
    <Dialog title={t('products.bulk.title', { count })} footer={footer} onClose={onClose}>
      <chakra.form id={formId} display="grid" gap="4" noValidate onSubmit={apply}>
        {failure !== undefined && (
          <Alert tone="danger" title={t('products.bulk.failed')}>
            {explain(failure)}
          </Alert>
        )}
        <SelectField
          label={t('products.bulk.action')}
          value={action}
          onChange={({ target }) => choose(target.value)}
        >
          {BULK_ACTIONS.map((each) => (
            <option key={each} value={each}>
              {t(`products.bulk.action.${each}`)}
            </option>
          ))}
        </SelectField>
        <BulkValue
          action={action}
          value={typed}
          isWrong={wasTried && !change}
          onChange={setTyped}
        />
        <chakra.ul display="grid" gap="1.5" color="fg.muted" fontSize="sm">
          {rows.map((row) => (
            <chakra.li key={row.id} display="flex" justifyContent="space-between" gap="3" minW="0">
              <chakra.span truncate>{row.name}</chakra.span>
              <chakra.span flexShrink={0}>{priceChange(row)}</chakra.span>
            </chakra.li>
          ))}
        </chakra.ul>
      </chakra.form>
    </Dialog>
  )
}
